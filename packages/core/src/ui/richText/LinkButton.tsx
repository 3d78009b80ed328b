import { Button, OutlinedInput, Popover } from '@mui/material';
import type { Editor } from '@tiptap/react';
import linkIcon from 'dashloom:icon/link';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '../ActionButton';
import { PlainForm } from '../form/PlainForm';

function hrefOf(text: string): string {
  if (/^(https?|mailto|tel):/i.test(text)) return text;
  return /^[^\s@/:]+@[^\s@/:]+\.[^\s@/:]+$/.test(text) ? `mailto:${text}` : `https://${text}`;
}

/** Links the selected text, or inserts the address itself. An empty address takes the link away. */
export function LinkButton({ editor }: { editor: Editor }): ReactElement {
  const { t } = useTranslation('core');
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [text, setText] = useState('');

  function close(): void {
    setAnchor(undefined);
    editor.commands.focus();
  }

  function apply(): void {
    const address = text.trim();
    const href = hrefOf(address);
    const chain = editor.chain().extendMarkRange('link');
    if (!address) chain.unsetLink().run();
    else if (!editor.state.selection.empty || editor.isActive('link')) chain.setLink({ href }).run();
    else
      chain.insertContent({ type: 'text', text: address, marks: [{ type: 'link', attrs: { href } }] }).run();
    close();
  }

  return (
    <>
      <ActionButton
        size="small"
        label={t('format.link')}
        icon={linkIcon}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => {
          setText((editor.getAttributes('link').href as string | undefined) ?? '');
          setAnchor(currentTarget);
        }}
      />
      <Popover
        open={!!anchor}
        anchorEl={anchor}
        onClose={close}
        disableRestoreFocus
        anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
        slotProps={{ paper: { role: 'dialog', 'aria-label': t('format.link') } }}
      >
        <PlainForm onSubmit={apply} sx={{ display: 'flex', gap: 1, p: 1.5 }}>
          <OutlinedInput
            autoFocus
            value={text}
            placeholder="https://"
            inputProps={{ 'aria-label': t('format.linkAddress'), dir: 'ltr', inputMode: 'url' }}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit" variant="contained">
            {t('format.apply')}
          </Button>
        </PlainForm>
      </Popover>
    </>
  );
}

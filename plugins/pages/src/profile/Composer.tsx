import { PlainForm, useDrafts } from '@dashloom/core';
import { Button, OutlinedInput } from '@mui/material';
import { useState, type ReactElement } from 'react';

interface ComposerProps {
  /** What the unsent text is kept under. */
  draft: string;
  label: string;
  submitLabel: string;
  maxLength: number;
  send: (message: string) => Promise<boolean>;
}

export function Composer({ draft, label, submitLabel, maxLength, send }: ComposerProps): ReactElement {
  const { drafts, setDraft } = useDrafts();
  const [isSending, setIsSending] = useState(false);
  const text = drafts[draft] ?? '';

  async function submit(): Promise<void> {
    setIsSending(true);
    if (await send(text)) setDraft(draft, '');
    setIsSending(false);
  }

  return (
    <PlainForm onSubmit={submit} sx={{ display: 'flex', alignItems: 'flex-end', gap: 1 }}>
      <OutlinedInput
        multiline
        fullWidth
        value={text}
        readOnly={isSending}
        placeholder={label}
        onChange={({ target }) => setDraft(draft, target.value)}
        slotProps={{ input: { 'aria-label': label, maxLength, dir: text ? 'auto' : undefined } }}
      />
      <Button
        type="submit"
        variant="contained"
        disabled={!text.trim()}
        loading={isSending}
        sx={{ flexShrink: 0 }}
      >
        {submitLabel}
      </Button>
    </PlainForm>
  );
}

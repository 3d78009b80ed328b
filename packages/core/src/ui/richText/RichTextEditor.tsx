import { Box, Typography } from '@mui/material';
import { EditorContent, useEditor, useEditorState } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import code from 'dashloom:icon/code';
import codeBlock from 'dashloom:icon/code_blocks';
import bold from 'dashloom:icon/format_bold';
import clear from 'dashloom:icon/format_clear';
import italic from 'dashloom:icon/format_italic';
import bulletList from 'dashloom:icon/format_list_bulleted';
import orderedList from 'dashloom:icon/format_list_numbered';
import blockquote from 'dashloom:icon/format_quote';
import underline from 'dashloom:icon/format_underlined';
import heading from 'dashloom:icon/title';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '../ActionButton';
import { LinkButton } from './LinkButton';
import { proseStyles } from './proseStyles';

const extensions = [
  StarterKit.configure({ trailingNode: false, link: { openOnClick: false, defaultProtocol: 'https' } }),
];

const basicFormats = [
  { name: 'bold', icon: bold, command: 'toggleBold' },
  { name: 'italic', icon: italic, command: 'toggleItalic' },
  { name: 'underline', icon: underline, command: 'toggleUnderline' },
  { name: 'bulletList', icon: bulletList, command: 'toggleBulletList' },
  { name: 'orderedList', icon: orderedList, command: 'toggleOrderedList' },
  { name: 'blockquote', icon: blockquote, command: 'toggleBlockquote' },
] as const;

const articleFormats = [
  ...basicFormats,
  { name: 'heading', icon: heading, command: 'toggleHeading' },
  { name: 'code', icon: code, command: 'toggleCode' },
  { name: 'codeBlock', icon: codeBlock, command: 'toggleCodeBlock' },
] as const;

export interface RichTextEditorProps {
  /** HTML. Whatever the editor cannot format is dropped at the first edit. */
  value: string;
  /** Names it for screen readers. */
  label: string;
  placeholder?: string;
  /** Adds buttons for subheadings and code. */
  article?: boolean;
  autoFocus?: boolean;
  onChange: (html: string) => void;
}

/** Edits HTML, and gives "" for an empty text. It is heavy, so load it lazily. `SafeHtml` shows what it wrote. */
export function RichTextEditor({
  value,
  label,
  placeholder,
  article,
  autoFocus = false,
  onChange,
}: RichTextEditorProps): ReactElement {
  const { t } = useTranslation('core');
  const [content] = useState(value);
  const shown = useRef(value);
  const formats = article ? articleFormats : basicFormats;
  const editor = useEditor({
    extensions,
    content,
    autofocus: autoFocus && 'start',
    textDirection: 'auto',
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': label },
    },
    onUpdate: ({ editor: changed }) => onChange((shown.current = changed.isEmpty ? '' : changed.getHTML())),
  });
  useEffect(() => {
    // While someone types, the value can lag behind the editor.
    if (value === shown.current || editor.isFocused || editor.isDestroyed) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  function toggle(command: (typeof formats)[number]['command']): void {
    const chain = editor.chain().focus();
    (command === 'toggleHeading' ? chain.toggleHeading({ level: 3 }) : chain[command]()).run();
  }

  const { active, isBlank } = useEditorState({
    editor,
    selector: () => ({
      active: formats.map(({ name }) => editor.isActive(name)),
      isBlank: editor.state.doc.content.size <= 2,
    }),
  });

  // The toolbar shows above the text and follows it for the keyboard, so that Tab leads from the field before to the text.
  return (
    <Box sx={{ flex: '1 0 auto', display: 'flex', flexDirection: 'column-reverse' }}>
      <Box
        sx={{
          ...proseStyles,
          flex: 1,
          position: 'relative',
          display: 'grid',
          gridTemplateColumns: '100%',
          '& .tiptap': { height: '100%', minHeight: 140, px: 2, py: 1, outline: 0, overflowWrap: 'anywhere' },
          '& a': { color: 'primary.main' },
        }}
      >
        {isBlank && (
          <Typography
            aria-hidden
            color="textSecondary"
            sx={{ position: 'absolute', top: 8, left: 16, pointerEvents: 'none' }}
          >
            {placeholder}
          </Typography>
        )}
        <EditorContent editor={editor} />
      </Box>
      <Box
        role="group"
        aria-label={t('format.title')}
        sx={{
          position: 'sticky',
          top: 0,
          zIndex: 1,
          display: 'flex',
          flexWrap: 'wrap',
          gap: 0.25,
          px: 1,
          py: 0.75,
          bgcolor: 'background.paper',
        }}
      >
        {formats.map(({ name, icon, command }, index) => (
          <ActionButton
            key={name}
            size="small"
            label={t(`format.${name}`)}
            icon={icon}
            aria-pressed={active[index]}
            sx={active[index] ? { color: 'primary.main', bgcolor: 'action.selected' } : undefined}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => toggle(command)}
          />
        ))}
        <LinkButton editor={editor} />
        <ActionButton
          size="small"
          label={t('format.clear')}
          icon={clear}
          onClick={() => editor.chain().focus().unsetAllMarks().clearNodes().run()}
        />
      </Box>
    </Box>
  );
}

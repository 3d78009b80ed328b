const code = {
  fontFamily: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace',
  fontSize: '0.875em',
  bgcolor: 'action.hover',
};

/** What a step adds to core's prose, in the player and in the editor. */
export const lessonStyles = {
  fontSize: '1rem',
  lineHeight: 1.7,
  // Code goes by its own letters, even inside a right-to-left sentence.
  '& code, & pre': { unicodeBidi: 'plaintext' },
  '& :not(pre) > code': { ...code, px: 0.5, py: 0.25, borderRadius: 0.5 },
  '& pre': { ...code, my: 2, p: 2, borderRadius: 1, whiteSpace: 'pre-wrap' },
  '& pre code': { font: 'inherit' },
} as const;

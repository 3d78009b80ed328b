/** An `sx` for whatever holds rich text, which then looks the same when it is read as in `RichTextEditor`. */
export const proseStyles = {
  '& p, & ul, & ol': { mt: 0, mb: 1.5 },
  '& li p': { mb: 0 },
  '& p:empty': { minHeight: '1lh' },
  '& blockquote': {
    m: 0,
    mb: 1.5,
    paddingInlineStart: '16px',
    borderInlineStart: '2px solid',
    borderColor: 'divider',
  },
  '& pre': { whiteSpace: 'pre-wrap' },
} as const;

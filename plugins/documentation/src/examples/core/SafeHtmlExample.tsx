import { SafeHtml } from '@dashloom/core';
import { OutlinedInput, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';

export default function SafeHtmlExample(): ReactElement {
  const [html, setHtml] = useState('<p>A <b>bold</b> offer</p><script>alert(1)</script>');
  return (
    <Stack sx={{ gap: 2, maxWidth: 480 }}>
      <OutlinedInput
        multiline
        dir="ltr"
        value={html}
        onChange={({ target }) => setHtml(target.value)}
        slotProps={{ input: { 'aria-label': 'HTML' } }}
      />
      <SafeHtml html={html} />
    </Stack>
  );
}

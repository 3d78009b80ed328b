import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { codeFont } from '../apiTokens/codeFont';

/** A description from the document, in its author's language. Of Markdown it knows only code. */
export function Prose({ text, quiet }: { text: string | undefined; quiet?: boolean }): ReactNode {
  return (
    text && (
      <Typography variant="body2" color={quiet ? 'textSecondary' : undefined} sx={{ whiteSpace: 'pre-line' }}>
        <bdi>
          {text.split(/`([^`]+)`/).map((part, index) =>
            index % 2 ? (
              <Box key={index} component="code" sx={codeFont}>
                {part}
              </Box>
            ) : (
              part
            ),
          )}
        </bdi>
      </Typography>
    )
  );
}

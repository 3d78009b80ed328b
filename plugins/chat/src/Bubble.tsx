import { visuallyHidden } from '@dashloom/core';
import { Box, Link } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** Punctuation after an address belongs to the sentence. */
const WEB_ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?'")\]،؟])/;

function withLinks(text: string): ReactNode[] {
  return text.split(WEB_ADDRESS).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <Link
        key={index}
        href={part}
        target="_blank"
        rel="noopener noreferrer"
        color="inherit"
        underline="always"
        dir="ltr"
      >
        {part}
      </Link>
    ),
  );
}

interface BubbleProps {
  text: string;
  /** For screen readers, which cannot tell by the side. */
  sender: string;
  isOwn: boolean;
  /** Its tooltip. */
  sentAt?: string;
  isFound?: boolean;
  hasFailed?: boolean;
  /** Beneath it. A bubble without one is joined by the next. */
  footer?: ReactNode;
}

export function Bubble({
  text,
  sender,
  isOwn,
  sentAt,
  isFound,
  hasFailed,
  footer,
}: BubbleProps): ReactElement {
  return (
    <Box
      data-start={isFound || undefined}
      aria-current={isFound || undefined}
      sx={{
        position: 'relative',
        display: 'flex',
        flexDirection: 'column',
        alignItems: isOwn ? 'flex-end' : 'flex-start',
        pb: footer ? 1.5 : 0.5,
      }}
    >
      <Box component="span" sx={visuallyHidden}>
        {sender}
      </Box>
      <Box
        component="p"
        dir="auto"
        title={sentAt}
        sx={[
          {
            m: 0,
            px: 1.5,
            py: 1,
            maxWidth: 'min(85%, 520px)',
            borderRadius: 2,
            whiteSpace: 'pre-wrap',
            overflowWrap: 'anywhere',
            bgcolor: 'action.focus',
          },
          isOwn && !hasFailed && { bgcolor: 'primary.main', color: 'primary.contrastText' },
          !!footer && { [isOwn ? 'borderBottomRightRadius' : 'borderBottomLeftRadius']: 4 },
          !!hasFailed && { bgcolor: 'transparent', border: 1, borderColor: 'error.main' },
          !!isFound && { outline: 2, outlineColor: 'warning.light', outlineOffset: 2 },
        ]}
      >
        {withLinks(text)}
      </Box>
      {footer && (
        <Box sx={{ mt: 0.5, px: 0.5, typography: 'caption', color: 'text.secondary' }}>{footer}</Box>
      )}
    </Box>
  );
}

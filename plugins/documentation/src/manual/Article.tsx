import { Box, Link } from '@mui/material';
import { useEffect, useMemo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link as RouterLink, useLocation } from 'react-router-dom';
import { codeFont } from '../parts/codeFont';
import type { ManualFile } from './manual';
import { parse } from './parse';
import { renderMarkdown } from './renderMarkdown';

/** Logical properties only: the article runs left to right even where styles are mirrored. */
const prose = {
  maxWidth: 880,
  fontSize: '0.9375rem',
  lineHeight: 1.65,
  overflowWrap: 'break-word',
  '& > *': { mt: 0, mb: 2 },
  '& > :last-child': { mb: 0 },
  '& > div[tabindex]': { overflowX: 'auto' },
  '& h2': { typography: 'h2' },
  '& h3': { typography: 'h3' },
  '& :is(h2, h3, h4)': { scrollMarginTop: 16 },
  '& > * + :is(h2, h3, h4)': { mt: 4 },
  '& :is(h2, h3, h4) a': {
    color: 'inherit',
    textDecoration: 'none',
    '&:hover': { textDecoration: 'underline' },
  },
  '& :is(ul, ol)': { paddingInlineStart: '24px' },
  '& li + li': { mt: 0.5 },
  '& code': { ...codeFont, px: 0.5, py: '1px', borderRadius: 0.5, bgcolor: 'action.hover' },
  '& img': { maxWidth: '100%', border: 1, borderColor: 'divider', borderRadius: 1 },
  '& table': { width: '100%', borderCollapse: 'collapse', typography: 'body1' },
  '& :is(th, td)': {
    py: 1,
    paddingInline: '0 16px',
    textAlign: 'start',
    verticalAlign: 'top',
    borderBottom: 1,
    borderColor: 'divider',
  },
  // On a phone a wide table scrolls, and does not squeeze its prose or break its names.
  '& td + td': { minWidth: { xs: 160, sm: 0 } },
  '& th': { typography: 'caption', fontWeight: 600, color: 'text.secondary' },
  '& blockquote': { mx: 0, paddingInlineStart: '16px', color: 'text.secondary' },
};

export function Article({ file }: { file: ManualFile }): ReactElement {
  const { t } = useTranslation();
  const { hash, key } = useLocation();
  const parsed = useMemo(() => parse(file.body), [file]);
  const content = useMemo(() => renderMarkdown(file.path, parsed), [file, parsed]);
  const chapters = [...parsed.headings.values()].filter(({ depth }) => depth === 2);

  useEffect(() => {
    // A frame later, when the new page has been scrolled to its top.
    const frame = requestAnimationFrame(() => document.getElementById(hash.slice(1))?.scrollIntoView());
    return () => cancelAnimationFrame(frame);
  }, [hash, key]);

  return (
    <Box component="article" lang="en" dir="ltr" sx={prose}>
      {chapters.length > 2 && (
        <Box
          component="nav"
          aria-label={t('onThisPage')}
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            gap: '8px 20px',
            pb: 2,
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          {chapters.map(({ id, text }) => (
            <Link key={id} component={RouterLink} to={`#${id}`} variant="body2" underline="hover">
              {text}
            </Link>
          ))}
        </Box>
      )}
      {content}
    </Box>
  );
}

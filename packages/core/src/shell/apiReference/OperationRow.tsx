import { Box, ButtonBase, Typography } from '@mui/material';
import expand from 'dashloom:icon/keyboard_arrow_down';
import { useState, type ReactElement } from 'react';
import type { ApiDocument } from '../../api/ApiDocument';
import { Icon } from '../../ui/Icon';
import { codeFont } from '../apiTokens/codeFont';
import { OperationDetails } from './OperationDetails';
import type { Operation } from './readDocument';

const gutter = { xs: 2, sm: 3 };
const colors: Record<string, string | undefined> = { GET: 'primary.main', DELETE: 'error.main' };

export function OperationRow({
  document,
  operation,
}: {
  document: ApiDocument;
  operation: Operation;
}): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const { method, path, summary } = operation;
  return (
    <Box sx={{ borderTop: 1, borderColor: 'divider' }}>
      <Box component="h3" sx={{ m: 0, font: 'inherit' }}>
        <ButtonBase
          aria-expanded={isOpen}
          sx={{
            width: '100%',
            gap: 1.5,
            px: gutter,
            py: 1.25,
            font: 'inherit',
            textAlign: 'start',
            outlineOffset: -2,
            '&:hover': { bgcolor: 'action.hover' },
          }}
          onClick={() => setIsOpen(!isOpen)}
        >
          <Box
            component="code"
            sx={{ ...codeFont, flex: 'none', width: 52, fontWeight: 700, color: colors[method] }}
          >
            {method}
          </Box>{' '}
          <Box
            component="span"
            sx={{
              flex: 1,
              minWidth: 0,
              display: 'flex',
              flexWrap: 'wrap',
              alignItems: 'baseline',
              columnGap: 2,
            }}
          >
            <Box component="code" dir="ltr" sx={codeFont}>
              {path}
            </Box>{' '}
            <Typography component="bdi" variant="body2" color="textSecondary">
              {summary}
            </Typography>
          </Box>
          <Icon icon={expand} fontSize="small" color="action" sx={{ rotate: isOpen ? '180deg' : 'none' }} />
        </ButtonBase>
      </Box>
      {isOpen && (
        <Box sx={{ px: gutter, pt: 1, pb: 3 }}>
          <OperationDetails document={document} operation={operation} />
        </Box>
      )}
    </Box>
  );
}

import { useFormats } from '@dashloom/core';
import { Box, ListItemButton } from '@mui/material';
import type { ReactElement } from 'react';
import { MixedText } from './MixedText';

interface StepListProps {
  steps: { id: string; title: string }[];
  /** From 1. */
  current: number;
  onChoose: (step: number) => void;
}

export function StepList({ steps, current, onChoose }: StepListProps): ReactElement {
  const formats = useFormats();
  return (
    <Box
      component="ol"
      sx={{ m: 0, p: 0, listStyle: 'none', display: 'grid', gridTemplateColumns: '100%', gap: '2px' }}
    >
      {steps.map(({ id, title }, index) => {
        const isCurrent = index + 1 === current;
        return (
          <li key={id}>
            <ListItemButton
              selected={isCurrent}
              aria-current={isCurrent ? 'step' : undefined}
              sx={{ px: 1, py: 1, overflowWrap: 'anywhere', fontWeight: isCurrent ? 600 : undefined }}
              onClick={() => onChoose(index + 1)}
            >
              <Box
                component="span"
                sx={[
                  {
                    width: 24,
                    height: 24,
                    flex: 'none',
                    display: 'grid',
                    placeItems: 'center',
                    borderRadius: '50%',
                    typography: 'caption',
                    bgcolor: 'action.hover',
                  },
                  isCurrent && { bgcolor: 'primary.main', color: 'primary.contrastText' },
                ]}
              >
                {formats.number(index + 1)}
              </Box>
              <MixedText>{title}</MixedText>
            </ListItemButton>
          </li>
        );
      })}
    </Box>
  );
}

import { Box, Typography } from '@mui/material';
import { useEffect, useRef, type ReactElement } from 'react';
import { Icon } from '../../ui/Icon';
import { OneLine } from '../../ui/OneLine';
import type { Suggestion } from './Suggestion';

interface SuggestionOptionProps {
  id: string;
  suggestion: Suggestion;
  isActive: boolean;
  onPoint: () => void;
  onPick: () => void;
}

export function SuggestionOption({
  id,
  suggestion: { title, detail, kind, icon },
  isActive,
  onPoint,
  onPick,
}: SuggestionOptionProps): ReactElement {
  const ref = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isActive) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);
  return (
    <Box
      ref={ref}
      id={id}
      component="li"
      role="option"
      aria-selected={isActive}
      onMouseMove={onPoint}
      onClick={onPick}
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.5,
        minHeight: 48,
        px: 1.5,
        py: 0.5,
        borderRadius: 1,
        cursor: 'pointer',
        bgcolor: isActive ? 'action.selected' : undefined,
      }}
    >
      <Icon icon={icon} color={isActive ? 'primary' : 'action'} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <OneLine sx={{ fontWeight: 500 }}>{title}</OneLine>
        <OneLine variant="caption" color="textSecondary">
          {detail}
        </OneLine>
      </Box>
      <Typography variant="caption" color="textSecondary" sx={{ flex: 'none' }}>
        {kind}
      </Typography>
    </Box>
  );
}

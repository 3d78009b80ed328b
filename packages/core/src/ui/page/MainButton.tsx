import { Box, Button } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Icon, type IconSource } from '../Icon';
import { useSteadyHandlers } from '../useSteadyHandlers';

export interface MainButtonProps {
  label: string;
  icon: IconSource;
  /** Makes it a link. */
  to?: string;
  onClick?: () => void;
}

const FilledButton = memo(function FilledButton({ label, icon, to, onClick }: MainButtonProps): ReactElement {
  return (
    <Button
      variant="contained"
      aria-label={label}
      {...(to && { component: Link, to })}
      sx={{ minWidth: 40, gap: 1, pl: { xs: 1, sm: 1.5 }, pr: { xs: 1, sm: 2 } }}
      onClick={onClick}
    >
      <Icon icon={icon} fontSize="small" />
      <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
        {label}
      </Box>
    </Button>
  );
});

/** The main one of a page's `actions`. On a phone it is only its icon, so that the header keeps to one row. */
export function MainButton(props: MainButtonProps): ReactElement {
  return <FilledButton {...useSteadyHandlers(props)} />;
}

import { Box, Button } from '@mui/material';
import expand from 'dashloom:icon/keyboard_arrow_down';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../Icon';
import { useSteadyHandlers } from '../useSteadyHandlers';

interface FilterButtonProps {
  title: string;
  /** What the filter is set to, if anything. */
  chosen?: ReactNode;
  opens: 'menu' | 'dialog';
  isOpen: boolean;
  onOpen: (anchor: HTMLElement) => void;
}

const OpeningButton = memo(function OpeningButton({
  title,
  chosen,
  opens,
  isOpen,
  onOpen,
}: FilterButtonProps): ReactElement {
  return (
    <Button
      variant="outlined"
      color={chosen ? 'primary' : 'inherit'}
      aria-haspopup={opens}
      aria-expanded={isOpen}
      endIcon={<Icon icon={expand} />}
      sx={{ px: 1.5, fontWeight: 500, maxWidth: '100%' }}
      onClick={({ currentTarget }) => onOpen(currentTarget)}
    >
      <Box component="span" sx={{ overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' }}>
        <bdi>{title}</bdi>
        {chosen && <>: {typeof chosen === 'string' ? <bdi>{chosen}</bdi> : chosen}</>}
      </Box>
    </Button>
  );
});

/** A button like those of a list's filters, for a filter whose menu or dialog is the plugin's own. */
export function FilterButton(props: FilterButtonProps): ReactElement {
  return <OpeningButton {...useSteadyHandlers(props)} />;
}

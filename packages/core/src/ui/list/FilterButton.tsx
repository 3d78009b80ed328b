import { Box, Button } from '@mui/material';
import expand from 'dashloom:icon/keyboard_arrow_down';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../Icon';

interface FilterButtonProps {
  title: string;
  /** What the filter is set to, if anything. */
  chosen?: ReactNode;
  opens: 'menu' | 'dialog';
  isOpen: boolean;
  onOpen: (anchor: HTMLElement) => void;
}

/** A button like those of a list's filters, for a filter whose menu or dialog is the plugin's own. */
export function FilterButton({ title, chosen, opens, isOpen, onOpen }: FilterButtonProps): ReactElement {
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
        {chosen && <>: {chosen}</>}
      </Box>
    </Button>
  );
}

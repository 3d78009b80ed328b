import { alpha, Box, Button, type Theme } from '@mui/material';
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

/** Both states in one class. A new class would have the browser restyle the whole list, just as its rows change. */
const look = ({ palette: { primary, action } }: Theme): object => ({
  px: 1.5,
  fontWeight: 500,
  maxWidth: '100%',
  '&[data-set]': {
    color: primary.main,
    borderColor: alpha(primary.main, 0.5),
    '&:hover': { borderColor: primary.main, backgroundColor: alpha(primary.main, action.hoverOpacity) },
  },
});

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
      color="inherit"
      data-set={chosen ? '' : undefined}
      aria-haspopup={opens}
      aria-expanded={isOpen}
      endIcon={<Icon icon={expand} />}
      sx={look}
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

import { Icon } from '@dashloom/core';
import { Button, Menu, MenuItem } from '@mui/material';
import arrowDown from 'dashloom:icon/keyboard_arrow_down';
import { useState, type ReactElement } from 'react';
import type { RangeControlProps } from './RangeSwitch';

/** For more ranges than a row of buttons has room for. */
export function RangeMenu<Value extends string>({
  label,
  range,
  nameOf,
}: RangeControlProps<Value>): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  return (
    <>
      <Button
        size="small"
        variant="outlined"
        color="inherit"
        aria-label={`${label}: ${nameOf(range.value)}`}
        aria-haspopup="menu"
        aria-expanded={!!anchor}
        endIcon={<Icon icon={arrowDown} />}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ borderColor: 'divider' }}
      >
        {nameOf(range.value)}
      </Button>
      <Menu anchorEl={anchor} open={!!anchor} onClose={close} slotProps={{ list: { 'aria-label': label } }}>
        {range.choices.map((choice) => (
          <MenuItem
            key={choice}
            role="menuitemradio"
            aria-checked={choice === range.value}
            selected={choice === range.value}
            onClick={() => {
              range.choose(choice);
              close();
            }}
          >
            {nameOf(choice)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}

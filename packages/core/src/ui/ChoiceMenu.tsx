import { Button, type ButtonProps } from '@mui/material';
import arrowDown from 'dashloom:icon/keyboard_arrow_down';
import { memo, type ReactElement } from 'react';
import { Icon } from './Icon';
import { useMenuButton } from './popups/useMenuButton';
import { useSteadyHandlers } from './useSteadyHandlers';

export interface ChoiceMenuProps<Value extends string> extends Pick<ButtonProps, 'size'> {
  /** What is being chosen. */
  label: string;
  value: Value;
  choices: readonly Value[];
  nameOf: (value: Value) => string;
  onChange: (value: Value) => void;
}

const ChoiceButton = memo(function ChoiceButton({
  label,
  chosen,
  ...props
}: ButtonProps & { label: string; chosen: string }): ReactElement {
  return (
    <Button
      {...props}
      variant="outlined"
      color="inherit"
      aria-label={`${label}: ${chosen}`}
      endIcon={<Icon icon={arrowDown} />}
      sx={{ borderColor: 'divider' }}
    >
      <bdi>{chosen}</bdi>
    </Button>
  );
});

/** A button that shows the current choice, and offers the others in a menu. */
export function ChoiceMenu<Value extends string>({
  label,
  value,
  choices,
  nameOf,
  onChange,
  size = 'small',
}: ChoiceMenuProps<Value>): ReactElement {
  const [opener, menu] = useMenuButton(
    label,
    choices.map((key) => ({ key, title: nameOf(key), checked: key === value, run: () => onChange(key) })),
  );
  return (
    <>
      <ChoiceButton {...useSteadyHandlers(opener)} size={size} label={label} chosen={nameOf(value)} />
      {menu}
    </>
  );
}

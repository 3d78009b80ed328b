import { IconButton, type IconButtonProps } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { Icon, type IconSource } from './Icon';
import { useTip } from './popups/useTip';
import { useSteadyHandlers } from './useSteadyHandlers';

export interface ActionButtonProps extends Omit<IconButtonProps, 'children' | 'title'> {
  /** Its tooltip and its accessible name. */
  label: string;
  icon: IconSource;
  mirrored?: boolean;
}

const TippedButton = memo(function TippedButton({
  label,
  icon,
  mirrored,
  ...props
}: ActionButtonProps): ReactElement {
  const [tipProps, tip] = useTip(label, props.disabled);
  return (
    <IconButton aria-label={label} {...tipProps} {...props}>
      <Icon icon={icon} mirrored={mirrored} fontSize={props.size === 'small' ? 'small' : undefined} />
      {tip}
    </IconButton>
  );
});

/** An icon button, which its `label` names both in a tooltip and for screen readers. */
export function ActionButton(props: ActionButtonProps): ReactElement {
  return <TippedButton {...useSteadyHandlers(props)} />;
}

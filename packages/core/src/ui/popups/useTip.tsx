import type { ButtonBaseProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useLoaded } from '../../client/useLoaded';

type TipProps = Pick<
  ButtonBaseProps,
  'onPointerEnter' | 'onFocusVisible' | 'onPointerLeave' | 'onPointerDownCapture' | 'onBlurCapture'
>;

const load = () => import('./Tip');

/**
 * The props that give a button a tooltip, and the tooltip, to put inside it. MUI's own would cost every page 12 kB,
 * and every button in a list its render.
 */
export function useTip(title: string, isOff?: boolean): [TipProps, ReactNode] {
  const [anchor, setAnchor] = useState<Element>();
  const { value } = useLoaded(load, load, !!anchor);
  const close = (): void => setAnchor(undefined);
  // A disabled button hears of no leaving.
  if (isOff && anchor) close();
  return [
    {
      onPointerEnter: ({ pointerType, currentTarget }) => pointerType !== 'touch' && setAnchor(currentTarget),
      onFocusVisible: ({ currentTarget }) => setAnchor(currentTarget),
      onPointerLeave: close,
      onPointerDownCapture: close,
      onBlurCapture: close,
    },
    anchor && value && <value.Tip anchor={anchor} title={title} close={close} />,
  ];
}

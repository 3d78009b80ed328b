import type { CSSObject, Theme } from '@mui/material';
import type { ComponentProps, ReactElement } from 'react';

const box = { content: '""', position: 'absolute', inset: 0, margin: 'auto', width: 16, height: 16 } as const;

/** For the list around the checkboxes, so that they are worked out once. */
export const rowCheckboxStyles = ({ palette }: Theme): CSSObject => ({
  '& .row-checkbox': {
    appearance: 'none',
    position: 'relative',
    display: 'block',
    flex: 'none',
    width: 38,
    height: 38,
    margin: 0,
    borderRadius: '50%',
    cursor: 'pointer',
    '&:hover': { backgroundColor: palette.action.hover },
    '&:focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
    '&::before': {
      ...box,
      boxSizing: 'border-box',
      border: `2px solid ${palette.text.secondary}`,
      borderRadius: '3px',
    },
    '&:is(:checked, :indeterminate)': {
      '&::before': { border: 0, backgroundColor: palette.primary.main },
      '&::after': { ...box, backgroundColor: palette.background.paper },
    },
    '&:checked::after': { clipPath: 'polygon(14% 52%, 24% 42%, 41% 59%, 76% 24%, 86% 34%, 41% 79%)' },
    '&:indeterminate::after': { clipPath: 'inset(7px 3px)' },
    // Forced colours would paint the box and its mark alike.
    '&:is(:checked, :indeterminate)::before, &::after': { forcedColorAdjust: 'none' },
  },
});

/** One element, where MUI's checkbox is five, which a page of rows would wait for. */
export function RowCheckbox(props: ComponentProps<'input'>): ReactElement {
  return <input type="checkbox" className="row-checkbox" {...props} />;
}

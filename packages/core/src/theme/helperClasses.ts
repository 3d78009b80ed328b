import type { Theme } from '@mui/material/styles';

const spaces = [0, 4, 8, 16, 24, 32];
/** Start and end, not left and right, so that each class is right in both directions of writing. */
const sides = {
  '': '',
  x: '-inline',
  y: '-block',
  t: '-top',
  b: '-bottom',
  s: '-inline-start',
  e: '-inline-end',
};

/** The rules of the helper classes, which win over a component's own styles. */
export function helperClasses({ palette }: Theme): string {
  const rules: Record<string, string> = {
    flex: 'display:flex',
    'flex-col': 'flex-direction:column',
    'flex-wrap': 'flex-wrap:wrap',
    'flex-1': 'flex:1',
    'items-center': 'align-items:center',
    'justify-center': 'justify-content:center',
    'justify-between': 'justify-content:space-between',
    'w-full': 'width:100%',
    hidden: 'display:none',
    truncate: 'overflow:hidden;text-overflow:ellipsis;white-space:nowrap',
    'font-bold': 'font-weight:650',
    'text-muted': `color:${palette.text.secondary}`,
    'bg-paper': `background-color:${palette.background.paper}`,
    border: `border:1px solid ${palette.divider}`,
    rounded: 'border-radius:8px',
  };
  for (const edge of ['start', 'center', 'end']) rules[`text-${edge}`] = `text-align:${edge}`;
  for (const color of ['primary', 'success', 'warning', 'error'] as const)
    rules[`text-${color}`] = `color:${palette[color].main}`;
  // From all sides to one, so that `p-16 pt-0` has no padding at the top.
  for (const [letter, side] of Object.entries(sides))
    for (const space of spaces) {
      rules[`m${letter}-${space}`] = `margin${side}:${space}px`;
      rules[`p${letter}-${space}`] = `padding${side}:${space}px`;
    }
  for (const space of spaces) rules[`gap-${space}`] = `gap:${space}px`;
  return Object.entries(rules)
    .map(([name, rule]) => `.${name}{${rule.replace(/;|$/g, '!important;')}}`)
    .join('');
}

import type { Theme } from '@mui/material';
import type { TooltipComponentOption } from 'echarts/components';

export interface TooltipContent {
  title: string;
  rows: { name: string; value: string; color: string }[];
}

/** Built from nodes and not from HTML, so that no name can be taken for markup. */
function element(style: Partial<CSSStyleDeclaration>, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement('div');
  Object.assign(made.style, style);
  made.append(...children);
  return made;
}

function render({ title, rows }: TooltipContent, { direction, palette }: Theme): HTMLElement {
  return element(
    { direction, display: 'grid', gap: '2px' },
    element({ fontWeight: '600' }, title),
    ...rows.map(({ name, value, color }) =>
      element(
        { display: 'flex', alignItems: 'center', gap: '8px' },
        element({ width: '8px', height: '8px', borderRadius: '50%', background: color }),
        element({ flex: '1', color: palette.text.secondary }, name),
        element({ fontWeight: '600', fontVariantNumeric: 'tabular-nums' }, value),
      ),
    ),
  );
}

/** A tooltip in the theme's looks. `contentAt` gets the index of the point under the pointer. */
export function tooltip(
  theme: Theme,
  contentAt: (index: number) => TooltipContent | undefined,
): TooltipComponentOption {
  const { palette, shadows, shape, typography } = theme;
  return {
    confine: true,
    transitionDuration: 0,
    padding: [8, 12],
    borderWidth: 0,
    borderRadius: Number(shape.borderRadius),
    backgroundColor: palette.background.paper,
    textStyle: { color: palette.text.primary, fontSize: 12, fontFamily: typography.fontFamily },
    extraCssText: `box-shadow: ${shadows[1]}; z-index: 1;`,
    formatter(points) {
      const content = contentAt([points].flat()[0]?.dataIndex ?? -1);
      return content ? render(content, theme) : '';
    },
  };
}

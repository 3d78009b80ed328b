import type { SampleCourse } from './SampleCourse';

export const cssGrid: SampleCourse = {
  id: 'css-grid',
  title: 'Layouts with CSS Grid',
  description: 'Build a page frame and a card gallery that fit any screen, with almost no media queries.',
  category: 'web',
  length: 45,
  steps: [
    [
      'What a grid is for',
      'Flexbox arranges items along one line at a time. Grid arranges them in rows and columns at once, and the container decides the sizes.\n\nTo follow along, make a page with a `div` of class `gallery` that holds eight short paragraphs.',
    ],
    [
      'Make a grid',
      '`display: grid` turns an element’s direct children into grid items. Name the columns, and rows are added as the items need them.',
      '.gallery {\n  display: grid;\n  grid-template-columns: 200px 200px 200px;\n}',
    ],
    [
      'Share the space',
      'The `fr` unit divides the space that is left after fixed tracks and gaps. Here the last column is twice as wide as the middle one.',
      'grid-template-columns: 200px 1fr 2fr;',
    ],
    [
      'Gaps',
      '`gap` puts space between tracks and none around the outside, so the first and last items need no special margins.\n\nWith two values, the first is for rows and the second for columns.',
      '.gallery {\n  gap: 24px 16px;\n}',
    ],
    [
      'Columns that wrap',
      'With `auto-fill`, the browser makes as many columns as fit. `minmax` keeps each at least 220 px wide and shares out the rest. Resize the window to watch it.',
      'grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));',
    ],
    [
      'Fill or fit',
      '`auto-fill` keeps empty columns, so two cards stay card-sized on a wide screen. `auto-fit` collapses empty columns, so the two stretch across it.\n\nDelete all but two paragraphs and try both.',
    ],
    [
      'Span tracks',
      'Lines are numbered from 1, and from -1 at the far end of the tracks that you declared. An item can run between two lines, or span a number of tracks.',
      '.banner { grid-column: 1 / -1; }\n.tall { grid-row: span 2; }',
    ],
    [
      'Name the areas',
      '`grid-template-areas` draws the layout in text. Each name must form a rectangle, and an item takes its place with `grid-area`.',
      ".page {\n  display: grid;\n  grid-template-columns: 240px 1fr;\n  grid-template-areas: 'head head' 'side main';\n}\n.page > main { grid-area: main; }",
    ],
    [
      'Align items',
      'Items stretch to fill their cells by default. `align-items` moves them along the block axis, `justify-items` along the inline axis, and `place-items` sets both.',
      '.splash {\n  display: grid;\n  place-items: center;\n}',
    ],
    [
      'Stop the overflow',
      '`1fr` means `minmax(auto, 1fr)`, so a long word or a wide table can push a column past its share. A minimum of zero prevents that.',
      'grid-template-columns: 240px minmax(0, 1fr);',
    ],
    [
      'Keep the reading order',
      'Placing items changes what is seen, but Tab and screen readers still follow the source. Write the HTML in reading order.\n\nTo finish, put your gallery in the page frame and add `dir="rtl"`: the columns turn round by themselves.',
    ],
  ],
};

import type { FileData } from '@dashloom/core/api';

/** Each is a body and a lighter detail, on a square of 64. */
const outlines = {
  mug: ['M16 22h26v4h3a8 8 0 0 1 0 16h-3q0 8-8 8H24q-8 0-8-8zm26 8v8h3a4 4 0 0 0 0-8z', 'M16 22h26v5H16z'],
  vase: ['M26 12h12q-3 10 3 16 9 11-1 22H24q-10-11-1-22 6-6 3-16z', 'M19.5 35h25v4h-25z'],
  bowl: ['M11 28h42q-1 14-14 19v3H25v-3q-13-5-14-19z', 'M11 28h42l-1 4H12z'],
  teapot: [
    'M22 26h20l2 3a8 8 0 1 1 2 15l-4 6H22l-5-7-8-15h4l6 6zm25 6 1 8a4 4 0 0 0-1-8z',
    'M24 25q1-5 6-5v-3h4v3q5 0 6 5z',
  ],
  lamp: ['M23 12h18l7 20H34v15h8v3H22v-3h8V32H16z', 'M17.4 28h29.2l1.4 4H16z'],
  candle: ['M20 28h24v19q0 3-3 3H23q-3 0-3-3zm12-15q7 10 0 13-7-3 0-13z', 'M25 35h14v9H25z'],
  cloth: [
    'M16 20h34v9H16a4 4 0 0 1 0-9zm0 10h34v9H16a4 4 0 0 1 0-9zm0 10h34v10H16a5 5 0 0 1 0-10z',
    'M39 20h3v30h-3zm5 0h2v30h-2z',
  ],
  apron: ['M25 11h14v10q1 8 8 9l-2 20H19l-2-20q7-1 8-9zm2 2v7h10v-7z', 'M25 35h14v9H25z'],
  book: ['M19 13h24q3 0 3 3v31q0 3-3 3H19z', 'M22 13h1v37h-1zm6 8h13v7H28z'],
} as const;

export type Outline = keyof typeof outlines;

/** A drawn stand-in for a sample's photo. */
export function drawing(outline: Outline, hue: number): FileData {
  const [body, detail] = outlines[outline];
  const svg = [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">',
    `<path d="M0 0h64v64H0z" fill="hsl(${hue} 38% 91%)"/><path d="M0 48h64v16H0z" fill="hsl(${hue} 30% 83%)"/>`,
    `<path d="${body}" fill-rule="evenodd" fill="hsl(${hue} 36% 42%)"/><path d="${detail}" fill="hsl(${hue} 44% 68%)"/>`,
    '</svg>',
  ];
  return { name: `${outline}.svg`, type: 'image/svg+xml', bytes: new TextEncoder().encode(svg.join('')) };
}

import {
  amber,
  blue,
  blueGrey,
  green,
  lightBlue,
  lime,
  orange,
  pink,
  purple,
  red,
  teal,
} from '@mui/material/colors';

/** Boards and labels store a colour by one of these names. */
export const colors = {
  red: red[500],
  orange: orange[700],
  yellow: amber[400],
  lime: lime[600],
  green: green[500],
  teal: teal[400],
  sky: lightBlue[300],
  blue: blue[600],
  purple: purple[400],
  pink: pink[300],
  black: blueGrey[600],
};

export type ColorName = keyof typeof colors;

export const colorNames = Object.keys(colors) as ColorName[];

/** Other tools write "bg-red text-white" or "blue_dark". */
export function colorNameIn(text: string): ColorName | undefined {
  return text.split(/[^a-z]+/).find((word): word is ColorName => Object.hasOwn(colors, word));
}

export function colorIn(text: string): string | undefined {
  const name = colorNameIn(text);
  return name && colors[name];
}

// What precompiled validators import.
import { fullFormats } from 'ajv-formats/dist/formats.js';

export const formats = {
  ...fullFormats,
  blob: true as const,
  file: true as const,
  /** A number that travels as text, since a JavaScript number would alter it. */
  decimal: /^-?\d+(\.\d+)?$/,
};

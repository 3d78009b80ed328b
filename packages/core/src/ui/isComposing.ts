import type { KeyboardEvent } from 'react';

/** Whether the key belongs to an input method. Safari ends the composition before it sends the Enter, as key 229. */
export function isComposing({ nativeEvent }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || nativeEvent.keyCode === 229;
}

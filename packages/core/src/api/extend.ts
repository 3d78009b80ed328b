/** `{ ...base, ...more }` for what every request does. Where that adds keys, Node 20 takes ten times as long over it. */
export const extend = <Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More => Object.assign({}, base, more);

import { findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';

function inline(value: unknown): string {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${JSON.stringify(key)}: ${inline(inner)}`)
    .join(', ')} }`;
}

const splice = (text: string, start: number, end: number, added: string): string =>
  text.slice(0, start) + added + text.slice(end);

/** A new key is set apart as the last one is. jsonc-parser's own `modify` would reformat its neighbours. */
function addProperty(
  text: string,
  { offset, length, children = [] }: Node,
  key: string,
  value: unknown,
): string {
  const last = children.at(-1);
  if (!last) return splice(text, offset, offset + length, inline({ [key]: value }));
  const gap = /\s*$/.exec(text.slice(offset, last.offset))?.[0];
  const end = last.offset + last.length;
  return splice(text, end, end, `,${gap}${JSON.stringify(key)}: ${inline(value)}`);
}

/** Sets one value in a JSON object's text, and leaves every other character as it is. */
export function setJsonValue(text: string, path: string[], value: unknown): string {
  // A space in place of a BOM keeps the offsets.
  const root = parseTree(text.replace(/^\uFEFF/, ' ')) as Node;
  const node = findNodeAtLocation(root, path);
  if (node) return splice(text, node.offset, node.offset + node.length, inline(value));
  const [parentPath, key] = [path.slice(0, -1), path.at(-1) ?? ''];
  const parent = findNodeAtLocation(root, parentPath);
  return parent?.type === 'object'
    ? addProperty(text, parent, key, value)
    : setJsonValue(text, parentPath, { [key]: value });
}

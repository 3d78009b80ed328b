export interface ManualFile {
  /** Beneath docs/. */
  path: string;
  /** The parameters of the route "manual". */
  params: { section: string; name?: string };
  title: string;
  summary: string;
  /** The Markdown after the title. */
  body: string;
}

// An installed Dashloom is in node_modules, which only an exhaustive glob looks into.
const texts = import.meta.glob<string>('../../../../docs/**/*.md', {
  eager: true,
  import: 'default',
  query: '?raw',
  exhaustive: true,
});

/** These lead their sections. The rest follow by title. */
const readFirst = ['introduction', 'tutorial', 'configuration', 'plugins', 'data', 'building-blocks', 'jwt'];

export const pathInDocs = (globbed: string): string => globbed.replace(/^.*?\/docs\//, '');

function paramsOf(path: string): ManualFile['params'] {
  const [first = '', ...rest] = path.replace(/\.md$/, '').split('/');
  if (rest.length > 0) return { section: first, name: rest.join('-') };
  return first === 'changelog' ? { section: first } : { section: 'manual', name: first };
}

/** The first sentence of the first paragraph, as plain text. */
function summaryOf(body: string): string {
  const paragraph =
    body
      .replace(/^```[^]*?^```/gm, '')
      .split(/\n\n+/)
      .find((block) => /^[\w`[]/.test(block.trim())) ?? '';
  const plain = paragraph
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/`|\*\*/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return plain.replace(/(?<=\.) .*/, '').replace(/:$/, '.');
}

function readFile([globbed, text]: [string, string]): ManualFile {
  const path = pathInDocs(globbed);
  const [heading = '', title = path] = /^# (.+)/.exec(text) ?? [];
  const body = text.slice(heading.length).replaceAll('\r\n', '\n');
  return { path, params: paramsOf(path), title: title.replaceAll('`', ''), summary: summaryOf(body), body };
}

const rank = ({ params: { name = '' } }: ManualFile): number =>
  readFirst.includes(name) ? readFirst.indexOf(name) : readFirst.length;

export const manual: ManualFile[] = Object.entries(texts)
  .map(readFile)
  .toSorted((a, b) => rank(a) - rank(b) || a.title.localeCompare(b.title, 'en'));

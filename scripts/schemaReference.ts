// The reference of app.json, plugin.json and endpoints.json, as Markdown made from their JSON schemas.
interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  enum?: unknown[];
  required?: string[];
  items?: Schema;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

const headings: Record<string, string> = {
  'app.schema.json': 'app.json',
  'plugin.schema.json': 'plugin.json',
  'endpoints.schema.json': 'endpoints.json',
  'navigation.schema.json': 'Menu entry',
  'settings.schema.json': 'Settings',
};

const inCell = (text: string): string => text.replaceAll('|', '\\|').replaceAll('<', '&lt;');

function typeOf({ $ref, enum: choices, type = 'any', items }: Schema): string {
  const heading = $ref && headings[$ref];
  if (heading) return `[${heading.toLowerCase()}](#${heading.toLowerCase().replace(' ', '-')})`;
  if (choices) return choices.map((choice) => `\`${JSON.stringify(choice)}\``).join(', ');
  return [type]
    .flat()
    .map((name) => (name === 'array' && items ? `list of ${typeOf(items)}` : name))
    .join(' or ');
}

function childrenOf({
  properties = {},
  patternProperties = {},
  additionalProperties: others,
  items,
}: Schema): [string, Schema][] {
  const unnamed = [...Object.values(patternProperties), ...(typeof others === 'object' ? [others] : [])];
  return [
    ...Object.entries(properties).map(([key, schema]): [string, Schema] => [`.${key}`, schema]),
    ...unnamed.map((schema): [string, Schema] => ['.*', schema]),
    ...(items?.properties ? [['[]', items] as [string, Schema]] : []),
  ];
}

function rowsOf(parent: Schema, above: string): string[] {
  return childrenOf(parent).flatMap(([step, schema]) => {
    const path = (above + step).replace(/^\./, '');
    const mark = parent.required?.includes(step.slice(1)) ? ', required' : '';
    const row = `| \`${path}\` | ${typeOf(schema)}${mark} | ${inCell(schema.description ?? '')} |`;
    return [...(schema.description || schema.$ref ? [row] : []), ...rowsOf(schema, path)];
  });
}

export function schemaReference(read: (file: string) => string): string {
  const sections = Object.entries(headings).map(([file, heading]) => {
    const schema = JSON.parse(read(file)) as Schema;
    const table = ['| Key | Type | Meaning |', '| --- | --- | --- |', ...rowsOf(schema, '')];
    return `## ${heading}\n\n${schema.description ?? ''}\n\n${table.join('\n')}\n`;
  });
  const lead =
    'Generated from the JSON schemas by `npm run types`. In a key, `*` stands for a name of your choice.';
  return [`# Reference\n\n${lead}\n`, ...sections].join('\n');
}

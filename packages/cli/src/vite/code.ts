export const VIRTUAL_PREFIX = 'virtual:dashloom/';

/** Source text inside data that is otherwise written out as JSON. */
export class Code {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export function toSource(value: unknown): string {
  if (value instanceof Code) return value.source;
  if (Array.isArray(value)) return `[${value.map(toSource).join(',')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${entries.map(([key, inner]) => `${JSON.stringify(key)}:${toSource(inner)}`).join(',')}}`;
}

export const virtualId = (...parts: string[]): string => VIRTUAL_PREFIX + parts.join('/');

export function lazyImport(id: string | undefined): Code | undefined {
  return id === undefined ? undefined : new Code(`() => import(${JSON.stringify(id)})`);
}

export const lazyDefault = (id: string): Code =>
  new Code(`() => import(${JSON.stringify(id)}).then((module) => module.default)`);

/** For what each call asks for: even a loaded module's `import()` is resolved anew. */
export const once = (load: Code): Code =>
  new Code(`((load, loaded) => () => (loaded ??= load()))(${load.source})`);

export const importFrom = (binding: string, id: string): string =>
  `import ${binding} from ${JSON.stringify(id)};\n`;

export const exportDefault = (value: unknown): string => `export default ${toSource(value)};\n`;

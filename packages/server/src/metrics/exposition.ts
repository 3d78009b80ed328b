// Prometheus's text format. Its client library would add 5 MB to every install, for these few lines.

export const EXPOSITION_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

export type Labels = Record<string, string | number>;

export type Sample = [value: number, labels?: Labels, suffix?: string];

const quoted = (value: string | number): string =>
  `"${String(value).replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

export function metric(
  type: 'gauge' | 'counter' | 'histogram',
  name: string,
  help: string,
  samples: Sample[],
): string {
  const lines = samples.map(([value, labels = {}, suffix = '']) => {
    const pairs = Object.entries(labels).map(([label, text]) => `${label}=${quoted(text)}`);
    return `${name}${suffix}${pairs.length > 0 ? `{${pairs.join(',')}}` : ''} ${value}\n`;
  });
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join('')}`;
}

/** A figure that is not known is left out, since a zero would look like good news. */
export const gauge = (name: string, help: string, value: number | undefined): string =>
  value === undefined ? '' : metric('gauge', name, help, [[value]]);

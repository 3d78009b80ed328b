import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { pluginFromTemplate } from '../../packages/cli/src/scaffold/pluginFromTemplate';
import { interleave } from '../support/interleave';
import { judge, note } from '../support/Measure';
import { buildApp, makeApp } from '../support/projects';

const COUNTS = [0, 50, 200];
const ROUNDS = 3;

/** With plugins as `dashloom new plugin` writes them. */
function appWith(count: number): string {
  const ids = Array.from({ length: count }, (_none, index) => `app-${(index * 7919 + 50_000).toString(36)}`);
  const files = ids.flatMap((id) =>
    Object.entries(pluginFromTemplate(id, `Title of ${id}`, (name) => `${name}.schema.json`)).map(
      ([file, content]) => [`plugins/${id}/${file}`, content],
    ),
  );
  return makeApp({ plugins: Object.fromEntries(ids.map((id) => [id, {}])) }, Object.fromEntries(files));
}

/** In kB, gzipped. */
function weigh(site: string): { entry: number; page: number } {
  const html = readFileSync(`${site}/index.html`, 'utf8');
  const scripts = html.match(/(?<=(?:src|href)=")\/assets\/[^"]+\.js(?=")/g) ?? [];
  return {
    entry: scripts.reduce((sum, file) => sum + gzipSync(readFileSync(site + file)).length, 0) / 1000,
    page: gzipSync(html).length / 1000,
  };
}

export default async function manyPlugins(): Promise<void> {
  const apps = COUNTS.map((count) => ({ configFile: appWith(count), entry: NaN, page: NaN }));
  const [bare = NaN, some = NaN, many = NaN] = await interleave(apps, ROUNDS, async (app) => {
    rmSync(path.join(path.dirname(app.configFile), '.dashloom'), { recursive: true, force: true });
    const start = performance.now();
    const site = buildApp(app.configFile);
    const seconds = (performance.now() - start) / 1000;
    Object.assign(app, weigh(site));
    return seconds;
  });
  const [, few = NaN, most = NaN] = COUNTS;
  const growth = (part: 'entry' | 'page'): number =>
    (Number(apps[2]?.[part]) - Number(apps[0]?.[part])) / most;
  judge("The entry's growth, kB for each plugin", growth('entry'), { atMost: 0.25 });
  note(`The page, which lists what to preload, grows by ${growth('page').toFixed(2)} kB for each`);
  judge(`Build time with ${most} plugins, as a multiple of that with ${few}`, many / some, {
    atMost: most / few,
  });
  const each = (seconds: number, count: number): string => (((seconds - bare) / count) * 1000).toFixed(0);
  note(`${[bare, some, many].map((seconds, at) => `${seconds.toFixed(1)} s with ${COUNTS[at]}`).join(', ')}`);
  note(`Each plugin adds ${each(some, few)} ms among ${few}, and ${each(many, most)} ms among ${most}`);
}

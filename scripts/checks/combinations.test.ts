import { flattenNavigation, openConfig, resolveProject } from '@dashloom/core/internal';
import { expect, it } from 'vitest';
import { matchesAddress } from '../../packages/core/src/manifest/addresses';
import { visibleNavigation } from '../../packages/core/src/manifest/navigationTree';
import { root } from './sourceFiles';

const [config] = openConfig(`${root}config/app.json`);
const ids = Object.keys(config.value.plugins);

const combinations = [
  ...ids.map((id) => ({ name: `${id} off`, enabled: ids.filter((other) => other !== id) })),
  ...ids.map((id) => ({ name: `${id} alone`, enabled: [id] })),
  { name: 'no plugin', enabled: [] },
];

it.each(combinations)(
  'with $name, no link is broken, no menu group is empty and nothing is left over',
  ({ enabled }) => {
    const plugins = Object.fromEntries(ids.map((id) => [id, { enabled: enabled.includes(id) }]));
    const { app, files } = resolveProject(
      [{ ...config, value: { ...config.value, plugins } }],
      undefined,
      undefined,
      { trustsSchemas: true },
    );
    const items = flattenNavigation(app.navigation);
    const contributions = Object.values(app.contributions).flat();

    const links = [
      app.home,
      app.notFound,
      ...app.routes.map(({ redirect }) => redirect),
      ...[...items.filter(({ type }) => type === 'item'), ...contributions].map(({ url }) => url),
    ].filter(Boolean);
    expect(links.length).toBeGreaterThan(1);
    expect(
      links.filter(
        (link) => !app.routes.some(({ path }) => matchesAddress(path, link.replace(/[?#].*/, ''))),
      ),
    ).toEqual([]);
    const shown = [[], ...app.roles.map((role) => [role])].flatMap((roles) =>
      flattenNavigation(visibleNavigation(app.navigation, roles)),
    );
    expect(
      shown.filter(({ type, children }) => ['group', 'collapse'].includes(type) && !children?.length),
    ).toEqual([]);
    expect(app.shortcuts.filter((id) => !items.some((item) => item.id === id))).toEqual([]);

    const off = ids.filter((id) => !enabled.includes(id));
    expect(
      [...app.routes, ...items, ...contributions, ...app.search].filter(({ plugin }) => off.includes(plugin)),
    ).toEqual([]);
    expect(
      Object.keys(app.contributions).filter((slot) => off.some((id) => slot.startsWith(`${id}/`))),
    ).toEqual([]);
    expect(files.filter((file) => off.some((id) => file.startsWith(`${root}plugins/${id}/`)))).toEqual([]);
  },
);

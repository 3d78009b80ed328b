import type { ResourceEntry } from '../generated';
import type { JsonObject, JsonPath } from '../json';
import { endpointName, newTitleKey, routeKey, type Screen } from './names';
import type { ResolvedResource } from './ResolvedResource';

/** What an author would otherwise have written in the manifest. */
export interface DerivedEntry {
  at: JsonPath;
  value: JsonObject;
  /** Where its faults lie, beneath the resource. */
  origin?: JsonPath;
  /** Where its component is named, if the plugin gives its own. */
  componentOrigin?: JsonPath;
}

const screens: Record<Screen, { path: string; file: string; isWriting?: boolean }> = {
  list: { path: '', file: 'ListScreen' },
  detail: { path: ':id', file: 'DetailScreen' },
  create: { path: 'new', file: 'FormScreen', isWriting: true },
  edit: { path: ':id/edit', file: 'FormScreen', isWriting: true },
};

export const beneath = (base: string, path: string): string => [base, path].filter(Boolean).join('/');

/** A resource's routes, menu item and contributions. `folder` holds core's components for them. */
export function resourceEntries(
  { key, model, path, title, recordTitle, icon, titleField, fields, columns }: ResolvedResource,
  { auth, writeAuth, screens: own = {}, widgets = {} }: ResourceEntry,
  { folder, exact }: { folder: string; exact: boolean },
): DerivedEntry[] {
  const titles = { list: title, detail: recordTitle, create: newTitleKey(key), edit: recordTitle };
  const routes = (Object.keys(screens) as Screen[]).map((screen) => ({
    at: ['routes', routeKey(key, screen)],
    componentOrigin: ['screens', screen],
    value: {
      path: beneath(path, screens[screen].path),
      component: own[screen] ?? `${folder}/screens/${screens[screen].file}.tsx`,
      props: { resource: key },
      title: titles[screen],
      auth,
      ...(screens[screen].isWriting && { writes: { writeAuth } }),
    },
  }));
  const cards = Object.entries(widgets).map(([name, { area = 'analytics', size = 4, order }]) => ({
    at: ['contributes', 'widgets', `${key}-${name}`],
    origin: ['widgets', name],
    value: {
      component: `${folder}/widgets/ResourceWidget.tsx`,
      props: { resource: key, widget: name },
      area,
      size,
      order,
      auth,
    },
  }));
  const excerpt = fields.find(({ name, type }) => type === 'longText' && name !== titleField)?.name;
  const create = routeKey(key, 'create');
  return [
    ...routes,
    ...cards,
    { at: ['navigation', key], value: { parent: 'applications', translate: title, icon, route: key, exact } },
    {
      at: ['contributes', 'importers', key],
      value: {
        title: 'CSV',
        module: `${folder}/../transfer/resources/readResource.ts`,
        handler: `${folder}/../transfer/resources/storeResource.ts`,
        extensions: ['.csv', '.tsv', '.txt'],
        preview: columns,
        props: { resource: key },
        auth,
        writes: { writeAuth },
      },
    },
    {
      at: ['contributes', 'exporters', key],
      value: { title: 'CSV', endpoint: endpointName(key, 'export'), auth },
    },
    { at: ['contributes', 'commands', create], value: { title: titles.create, icon, route: create } },
    {
      at: ['contributes', 'search', key],
      value: {
        model,
        title: titleField,
        excerpt,
        icon,
        route: routeKey(key, 'detail'),
        params: { id: '{id}' },
      },
    },
  ];
}

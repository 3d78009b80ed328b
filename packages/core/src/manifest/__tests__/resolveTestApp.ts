import { expect } from 'vitest';
import { mapValues } from '../json';
import { flattenNavigation } from '../navigationTree';
import { formatProblem } from '../Report';
import { resolveApp } from '../resolveApp';

const core = {
  basePath: '/',
  routes: {
    login: { path: 'login', component: './Login.tsx', auth: 'onlyGuest' },
    register: { path: 'register', component: './Login.tsx', auth: 'onlyGuest' },
  },
  navigation: { applications: { type: 'group', translate: 'applications' } },
};

export const page = (path, more = {}) => ({ path, component: './Page.tsx', ...more });
export const menuItem = (route, more = {}) => ({ title: 'Item', route, ...more });
export const get = (path, more = {}) => ({ method: 'GET', path, ...more });
export const model = (more = {}) => ({
  scope: 'user',
  schema: { properties: { name: { type: 'string' } } },
  ...more,
});

/** `endpoints` and `schemas` stand for the content of the plugin's endpoints.json. */
function toSource({ endpoints, schemas, ...manifest }, id) {
  const api = endpoints && { api: { endpoints: './endpoints.json', handlers: './handlers.ts' } };
  const document = {
    file: `plugins/${id}/endpoints.json`,
    value: { endpoints, ...(schemas && { schemas }) },
  };
  return {
    file: `plugins/${id}/plugin.json`,
    value: { apiVersion: 1, id, ...api, ...manifest },
    documents: endpoints ? { './endpoints.json': document } : {},
  };
}

/** Resolves an app in memory, with every plugin listed. Problems come back as the lines that people read. */
export function resolveTestApp(manifests, config = {}) {
  const plugins = { ...mapValues(manifests, () => ({})), ...config.plugins };
  const { app, problems, references } = resolveApp(
    [{ file: 'config/app.json', value: { apiVersion: 1, ...config, plugins } }],
    mapValues({ core, ...manifests }, toSource),
  );
  return { app, references, problems: problems.map(formatProblem) };
}

export const problemsOf = (manifests, config) => resolveTestApp(manifests, config).problems;

export function validApp(manifests, config) {
  const { app, problems } = resolveTestApp(manifests, config);
  expect(problems).toEqual([]);
  return app;
}

export const byId = (entries, id) => entries.find((entry) => entry.id === id);
export const menuIds = (navigation) => flattenNavigation(navigation).map(({ id }) => id);

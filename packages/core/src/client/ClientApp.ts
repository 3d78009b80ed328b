import type { ComponentType } from 'react';
import type { Connection, ConnectionEvents } from '../api/Connection';
import type { Validator } from '../api/validation';
import type { LanguagePack } from '../i18n/TextLoader';
import type { JsonObject } from '../manifest/json';
import type {
  ResolvedApp,
  ResolvedContribution,
  ResolvedEndpoint,
  ResolvedRoute,
} from '../manifest/resolved';
import type { ResolvedResource, ResourceField } from '../manifest/resources/ResolvedResource';

export type LoadComponent = () => Promise<{ default: ComponentType<JsonObject> }>;

export type ClientEndpoint = Pick<ResolvedEndpoint, 'method' | 'path' | 'list' | 'takes' | 'gives'>;

export interface ClientField extends Omit<ResourceField, 'input' | 'display'> {
  input?: LoadComponent;
  display?: LoadComponent;
}

export interface ClientResource extends Omit<ResolvedResource, 'fields'> {
  fields: ClientField[];
}

export interface PluginClient {
  id: string;
  basePath: string;
  options: JsonObject;
  endpoints: Record<string, ClientEndpoint | undefined>;
  resources?: Record<string, ClientResource>;
  /** By "<model>.draft". */
  loadValidators?: () => Promise<Record<string, Validator | undefined>>;
}

export interface ClientRoute extends Omit<ResolvedRoute, 'component'> {
  load?: LoadComponent;
}

export interface ClientContribution extends Omit<ResolvedContribution, 'component' | 'module'> {
  load?: LoadComponent;
  loadModule?: () => Promise<{ default: unknown }>;
}

/** The resolved app as the build hands it to the browser. */
export interface ClientApp extends Omit<ResolvedApp, 'plugins' | 'search' | 'routes' | 'contributions'> {
  icons: Record<string, string>;
  routes: ClientRoute[];
  contributions: Record<string, ClientContribution[] | undefined>;
  core: PluginClient;
  plugins: Record<string, (() => Promise<PluginClient>) | undefined>;
  texts: Record<string, () => Promise<LanguagePack>>;
  loadBackend: () => Promise<(events: ConnectionEvents) => Connection>;
}

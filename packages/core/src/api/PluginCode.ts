import type { JsonObject } from '../manifest/json';
import type { ResolvedApp, ResolvedContribution, ResolvedPlugin } from '../manifest/resolved';
import type { ResolvedAutomation } from '../manifest/ResolvedAutomation';
import type { ResolvedModel } from '../manifest/ResolvedModel';
import type { ResolvedSource } from '../manifest/ResolvedSource';
import type { ResolvedResource } from '../resources/definition/ResolvedResource';
import type { ApiDocument } from './ApiDocument';
import type { ApiTypes, Handler, Seed } from './contract';
import type { Hooks } from './hooks';
import type { ImportHandler } from './ImportHandler';
import type { SourceProvider } from './SourceProvider';
import type { TaskHandler } from './tasks';
import type { Validator } from './validation';

export interface MigrationStep {
  rename?: Record<string, string>;
  load?: () => Promise<{ default: (record: JsonObject) => JsonObject }>;
}

export interface Model extends Omit<ResolvedModel, 'migrations' | 'records' | 'hooks'> {
  loadHooks?: () => Promise<Hooks>;
  migrations?: Record<string, MigrationStep>;
  /** The text of its records file. As text, a large one costs the bundler no parsing. */
  loadRecords?: () => Promise<{ default: string }>;
}

export interface SourceCode extends Omit<ResolvedSource, 'module'> {
  load?: () => Promise<{ default: SourceProvider }>;
}

export type InputPart = 'query' | 'body';

export type SeedKind = 'defaults' | 'samples';

export interface ImporterCode extends Pick<ResolvedContribution, 'id' | 'permission' | 'props'> {
  load: () => Promise<{ default: ImportHandler<ApiTypes, unknown> }>;
}

export type Handlers = Record<string, Handler<ApiTypes, string> | undefined>;

export interface ResourceCode {
  resources: Record<string, ResolvedResource>;
  handlers: Handlers;
}

/** A plugin's API with its modules loaded, as every backend runs it. */
export interface PluginCode extends Pick<ResolvedPlugin, 'reachesSources'> {
  id: string;
  sources?: Record<string, SourceCode>;
  options: JsonObject;
  models: Record<string, Model>;
  /** By model name and, in tests, by "<endpoint>.reply". */
  validators: Record<string, Validator>;
  /** By "<endpoint>.query" or ".body". They load apart, so that a page that only reads does without the larger kind. */
  loadInputValidators: Record<InputPart, () => Promise<Record<string, Validator>>>;
  handlers: Handlers;
  /** Its resources with the handlers of their calls. A page that makes none of those calls does without. */
  loadResources?: () => Promise<ResourceCode>;
  importers: ImporterCode[];
  loadSeed?: () => Promise<Partial<Record<SeedKind, Seed<ApiTypes>>>>;
}

export type Automation = ResolvedAutomation<{ load?: () => Promise<{ default: TaskHandler<ApiTypes> }> }>;

/** What a backend knows before it has loaded any plugin. */
export interface BackendApp extends Pick<ResolvedApp, 'backend' | 'roles' | 'search'> {
  /** The whole OpenAPI document, which no caller gets as it is. */
  loadApiDocument?: () => Promise<ApiDocument>;
  plugins: Record<
    string,
    Pick<ResolvedPlugin, 'endpoints' | 'listeners'> & {
      load: () => Promise<PluginCode>;
      loadAutomation?: () => Promise<Automation>;
      /** Gives the endpoints, where a browser has not needed them yet. */
      loadClient?: () => Promise<Pick<ResolvedPlugin, 'endpoints'>>;
    }
  >;
}

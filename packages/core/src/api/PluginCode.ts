import type { JsonObject } from '../manifest/json';
import type {
  ResolvedApp,
  ResolvedContribution,
  ResolvedEndpoint,
  ResolvedModel,
} from '../manifest/resolved';
import type { ResolvedResource } from '../manifest/resources/ResolvedResource';
import type { ApiTypes, Handler, Seed } from './contract';
import type { ImportHandler } from './ImportHandler';
import type { Validator } from './validation';

export interface MigrationStep {
  rename?: Record<string, string>;
  load?: () => Promise<{ default: (record: JsonObject) => JsonObject }>;
}

export interface Model extends Omit<ResolvedModel, 'migrations' | 'records'> {
  migrations?: Record<string, MigrationStep>;
  /** The text of its records file. As text, a large one costs the bundler no parsing. */
  loadRecords?: () => Promise<{ default: string }>;
}

export type SeedKind = 'defaults' | 'samples';

export interface ImporterCode extends Pick<ResolvedContribution, 'id' | 'permission' | 'props'> {
  load: () => Promise<{ default: ImportHandler<ApiTypes, unknown> }>;
}

/** A plugin's API with its modules loaded, as every backend runs it. */
export interface PluginCode {
  id: string;
  options: JsonObject;
  models: Record<string, Model>;
  /** By model name and, in tests, by "<endpoint>.reply". */
  validators: Record<string, Validator>;
  /** By "<endpoint>.query" and ".body". A call that takes neither, such as a badge's, does without them. */
  loadInputValidators: () => Promise<Record<string, Validator>>;
  handlers: Record<string, Handler<ApiTypes, string> | undefined>;
  resources: Record<string, ResolvedResource>;
  importers: ImporterCode[];
  loadSeed?: () => Promise<Partial<Record<SeedKind, Seed<ApiTypes>>>>;
}

/** What a backend knows before it has loaded any plugin. */
export interface BackendApp extends Pick<ResolvedApp, 'backend' | 'roles' | 'search'> {
  plugins: Record<string, { endpoints: Record<string, ResolvedEndpoint>; load: () => Promise<PluginCode> }>;
}

import type { AppConfig, EndpointEntry, NavigationEntry, SettingsChange, ThemeEntry } from './generated';
import type { JsonObject } from './json';
import type { Permission } from './permission';
import type { ResolvedResource } from '../resources/definition/ResolvedResource';
import type { ResolvedAutomation } from './ResolvedAutomation';
import type { ResolvedModel } from './ResolvedModel';
import type { ResolvedSource } from './ResolvedSource';
import type { Language, Settings } from './settings';

/** A JSON file's content, with the path that problems name and that its relative paths start from. */
export interface Source {
  file: string;
  value: unknown;
}

export interface PluginSource extends Source {
  /** The endpoints file and model schemas that the manifest names, by the path that it gives. */
  documents: Record<string, Source>;
}

interface Entry {
  id: string;
  plugin: string;
  permission: Permission;
}

export interface ResolvedRoute extends Entry {
  path: string;
  component?: string;
  props?: JsonObject;
  redirect?: string;
  title?: string;
  settings?: SettingsChange;
}

/** An entry of the menu, under its full id, with its route turned into a `url`. `useEntryTitle` words its title. */
export interface NavigationItem extends Pick<
  NavigationEntry,
  'translate' | 'title' | 'icon' | 'url' | 'target' | 'exact' | 'badge'
> {
  id: string;
  type: NonNullable<NavigationEntry['type']>;
  /** The plugin whose translations and endpoints the item uses. Core by default. */
  plugin?: string;
  permission?: Permission;
  children?: NavigationItem[];
}

export interface ResolvedContribution extends Entry {
  title?: string;
  icon?: string;
  url?: string;
  component?: string;
  module?: string;
  props?: JsonObject;
  area?: string;
  size?: number;
  side?: 'left' | 'right';
  headless?: boolean;
  /** Of an importer. */
  handler?: string;
  extensions?: string[];
  multiple?: boolean;
  preview?: string[];
  /** Of an exporter, or of a panel's badge. */
  endpoint?: string;
  workbook?: string;
  /** Of a sign-in provider that still lacks these options, and so has no code. */
  setUp?: { options: string[]; warning?: string; guide?: string };
}

export interface SearchSource extends Entry {
  model: string;
  title: string;
  excerpt?: string;
  icon?: string;
  path: string;
  params: Record<string, string>;
  where?: JsonObject;
}

export interface ResolvedEndpoint extends Pick<EndpointEntry, 'method' | 'path' | 'list' | 'untilUsed'> {
  permission: Permission;
  /** The JSON type of each query parameter, with "[]" after it for a list. */
  queryTypes: Record<string, string>;
  takes?: 'json' | 'file';
  gives?: 'json' | 'file';
  /** The resource that brings it, with its handler. */
  resource?: string;
}

export interface ResolvedPlugin {
  id: string;
  file: string;
  basePath: string;
  options: JsonObject;
  optionsSchema?: JsonObject;
  /** For each language, files and inline texts. Later ones win. */
  translations: Record<string, (string | JsonObject)[]>;
  sources?: Record<string, ResolvedSource>;
  /** It has sources, or records that refer to those in another plugin's. */
  reachesSources?: boolean;
  models: Record<string, ResolvedModel>;
  endpoints: Record<string, ResolvedEndpoint>;
  /** Who is told of changes, for the models that say. */
  listeners: Record<string, Permission>;
  resources: Record<string, ResolvedResource>;
  /** By the name that "$ref" uses, and "<endpoint>.query", ".body" and ".reply". */
  schemas: Record<string, JsonObject>;
  automation?: ResolvedAutomation;
  handlers?: string;
  seed?: string;
}

type BackendConfig = NonNullable<AppConfig['backend']>;

export interface ResolvedBackend {
  kind: NonNullable<BackendConfig['kind']>;
  /** What endpoints' paths are appended to, with no "/" at its end. */
  url: string;
  /** Whether changes are streamed over HTTP. */
  events: boolean;
  /** The app's home page as users reach it, with a "/" at its end. */
  publicUrl?: string;
  trustProxy: number;
  signUp: Required<NonNullable<BackendConfig['signUp']>>;
  passwordsOff?: boolean;
  /** Who must use two-factor sign-in. */
  twoFactorFor?: Permission;
  minPasswordLength: number;
  limits: Required<NonNullable<BackendConfig['limits']>>;
  backups?: NonNullable<BackendConfig['backups']> & { folder: string; keep: number };
}

export interface ResolvedApp {
  id: string;
  brand: NonNullable<AppConfig['brand']> & { title: string };
  home?: string;
  notFound?: string;
  shortcuts: string[];
  publicPath: string;
  backend: ResolvedBackend;
  /** Every role that some role group names. */
  roles: string[];
  languages: Language[];
  themes: Record<string, ThemeEntry>;
  settings: Settings;
  quickPanel: boolean;
  plugins: Record<string, ResolvedPlugin>;
  routes: ResolvedRoute[];
  navigation: NavigationItem[];
  contributions: Record<string, ResolvedContribution[]>;
  search: SearchSource[];
}

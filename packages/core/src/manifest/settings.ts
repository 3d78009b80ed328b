import type { SettingsChange } from './generated';
import { isObject, mergeDeep, valueAt } from './json';

type Complete<T> = {
  [Key in keyof T]-?: NonNullable<T[Key]> extends object ? Complete<NonNullable<T[Key]>> : T[Key];
};

export type Settings = Complete<SettingsChange>;
export type LayoutStyle = Settings['layout']['style'];
export type LayoutConfig = Settings['layout']['config'];
export type Direction = Settings['direction'];

export interface Language {
  code: string;
  name: string;
  direction: Direction;
}

/** The values that depend on the app. */
export interface SettingsChoices {
  languages: Language[];
  themes: string[];
}

const sideNavbar: LayoutConfig = {
  mode: 'fullwidth',
  scroll: 'content',
  navbar: { display: true, folded: false, position: 'left' },
  toolbar: { display: true, style: 'fixed', position: 'above' },
  footer: { display: false, style: 'fixed', position: 'below' },
  leftSidePanel: { display: true },
  rightSidePanel: { display: false },
};

export const layoutPresets: Record<LayoutStyle, LayoutConfig> = {
  layout1: mergeDeep(sideNavbar, { toolbar: { position: 'below' } }),
  layout2: mergeDeep(sideNavbar, { toolbar: { position: 'below' } }),
  layout3: mergeDeep(sideNavbar, { footer: { display: true, style: 'static' } }),
  layout4: sideNavbar,
};

export const defaultSettings: Settings = {
  layout: { style: 'layout4', config: layoutPresets.layout4 },
  theme: { main: 'default', navbar: 'defaultDark', toolbar: 'default', footer: 'defaultDark' },
  language: 'en',
  direction: 'ltr',
  customScrollbars: true,
  animations: true,
};

/** A new layout style starts from its own preset. */
export function applySettings(settings: Settings, change: SettingsChange | undefined): Settings {
  const style = change?.layout?.style;
  const restyled = style !== undefined && style !== settings.layout.style;
  return mergeDeep(
    restyled ? { ...settings, layout: { style, config: layoutPresets[style] } } : settings,
    change,
  );
}

/** Two changes as one. Choosing a layout style forgets the options chosen for the last. */
export function combineChanges(earlier: SettingsChange, later: SettingsChange): SettingsChange {
  return mergeDeep(later.layout?.style ? { ...earlier, layout: {} } : earlier, later);
}

function allowedValues({ languages, themes }: SettingsChoices): object {
  const flag = [true, false];
  const bar = { display: flag, style: ['fixed', 'static'], position: ['above', 'below'] };
  const config = {
    mode: ['fullwidth', 'boxed'],
    scroll: ['content', 'body'],
    navbar: { display: flag, folded: flag, position: ['left', 'right'] },
    toolbar: bar,
    footer: bar,
    leftSidePanel: { display: flag },
    rightSidePanel: { display: flag },
  };
  return {
    layout: { style: Object.keys(layoutPresets), config },
    theme: { main: themes, navbar: themes, toolbar: themes, footer: themes },
    language: languages.map(({ code }) => code),
    direction: ['ltr', 'rtl'],
    customScrollbars: flag,
    animations: flag,
  };
}

function keepAllowed(value: unknown, allowed: object): unknown {
  if (Array.isArray(allowed)) return allowed.includes(value) ? value : undefined;
  if (!isObject(value)) return undefined;
  const kept = Object.entries(allowed).map(([key, inner]) => [
    key,
    keepAllowed(valueAt(value, [key]), inner as object),
  ]);
  return Object.fromEntries(kept.filter(([, inner]) => inner !== undefined));
}

/** Keeps what is valid in settings from storage, an account or the address. A language brings its direction. */
export function readSettings(value: unknown, choices: SettingsChoices): SettingsChange {
  const change = (keepAllowed(value, allowedValues(choices)) ?? {}) as SettingsChange;
  const language = choices.languages.find(({ code }) => code === change.language);
  return language ? { direction: language.direction, ...change } : change;
}

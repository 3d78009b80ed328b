import { themeNames } from '../theme/themes';
import type { SettingsChange } from './generated';
import { within, type Place } from './Report';
import type { Resolution } from './Resolution';
import type { ResolvedApp } from './resolved';
import {
  applySettings,
  defaultSettings,
  readSettings,
  type Language,
  type SettingsChoices,
} from './settings';

const rightToLeftScripts = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];

function describeLanguage(code: string): Language {
  const name = new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
  const script = new Intl.Locale(code).maximize().script ?? '';
  return {
    code,
    name: name.charAt(0).toLocaleUpperCase(code) + name.slice(1),
    direction: rightToLeftScripts.includes(script) ? 'rtl' : 'ltr',
  };
}

function resolveLanguages({ config, inConfig, report }: Resolution): Language[] {
  const languages = (config.languages ?? ['en']).map((entry) =>
    typeof entry === 'string' ? describeLanguage(entry) : { ...describeLanguage(entry.code), ...entry },
  );
  languages.forEach(({ code }, index) => {
    if (languages.findIndex((other) => other.code === code) < index)
      report.add(inConfig('languages', index), `"${code}" is listed twice. Remove one.`);
  });
  return languages;
}

function checkChoices(
  { report }: Resolution,
  settings: SettingsChange | undefined,
  place: Place,
  { themes, languages }: SettingsChoices,
): void {
  for (const [zone, name] of Object.entries<string>(settings?.theme ?? {})) {
    if (!themes.includes(name)) report.unknown(within(place, 'theme', zone), name, 'theme', themes);
  }
  const codes = languages.map(({ code }) => code);
  if (settings?.language && !codes.includes(settings.language))
    report.unknown(within(place, 'language'), settings.language, 'language of this app', codes);
}

export function resolveAppearance(
  resolution: Resolution,
): Pick<ResolvedApp, 'brand' | 'languages' | 'themes' | 'settings'> {
  const { config, inConfig, plugins, report } = resolution;
  const { brand, themes = {} } = config;
  const languages = resolveLanguages(resolution);
  const choices = { languages, themes: [...new Set([...themeNames, ...Object.keys(themes)])] };
  checkChoices(resolution, config.settings, inConfig('settings'), choices);
  for (const { manifest, inManifest } of plugins) {
    for (const [key, route] of Object.entries(manifest.routes ?? {}))
      checkChoices(resolution, route.settings, inManifest('routes', key, 'settings'), choices);
  }
  const logo = report.file(inConfig('brand', 'logo'), brand?.logo);
  return {
    brand: {
      title: 'Dashloom',
      ...brand,
      logo,
      favicon: report.file(inConfig('brand', 'favicon'), brand?.favicon) ?? logo,
    },
    languages,
    themes,
    settings: applySettings(
      defaultSettings,
      readSettings({ language: languages[0]?.code, ...config.settings }, choices),
    ),
  };
}

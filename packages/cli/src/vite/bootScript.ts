import { mapValues, resolveThemes, type ResolvedApp } from '@dashloom/core/internal';
import type { Preloads } from './preloads';

// Runs before the first paint. The shell keeps the settings of its last run under "<id>:appearance" for it.
const boot = `(app, preloads) => {
  let { theme, language, direction } = app;
  for (const read of [() => localStorage.getItem(app.id + ':appearance'), () => new URLSearchParams(location.search).get('defaultSettings')]) {
    try {
      const settings = JSON.parse(read());
      if (Object.hasOwn(app.directions, settings.language)) direction = app.directions[(language = settings.language)];
      if (['ltr', 'rtl'].includes(settings.direction)) direction = settings.direction;
      if (Object.hasOwn(app.themes, settings.theme.main)) theme = settings.theme.main;
    } catch {}
  }
  const [mode, background, text, primary] = app.themes[theme];
  Object.assign(document.documentElement, { lang: language, dir: direction });
  document.documentElement.style.cssText = 'color-scheme:' + mode + ';--boot-background:' + background + ';--boot-text:' + text + ';--boot-primary:' + primary;
  if (!preloads) return;
  const asked = new Set();
  function preload(pathname) {
    const address = pathname.slice(app.publicPath.length - 1);
    const [, plugin, chunks = []] = preloads.routes.find(([pattern]) => new RegExp(pattern).test(address)) ?? [];
    for (const index of [...(preloads.texts[document.documentElement.lang]?.[plugin] ?? []), ...chunks]) {
      if (!asked.has(index)) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href: app.publicPath + preloads.files[index] }));
      asked.add(index);
    }
  }
  preload(location.pathname);
  for (const type of ['pointerover', 'focusin']) addEventListener(type, ({ target }) => {
    const link = target.closest?.(':is(nav, header) a');
    if (link?.origin === location.origin && link.pathname.startsWith(app.publicPath)) preload(link.pathname);
  });
}`;

/**
 * The page's one inline script. It sets theme and direction, and preloads what the address needs. It does the same for a
 * menu link that is pointed at or focused.
 */
export function bootScript(
  { id, publicPath, settings, languages, themes }: ResolvedApp,
  preloads: Preloads | undefined,
): string {
  const app = {
    id,
    publicPath,
    theme: settings.theme.main,
    language: settings.language,
    direction: settings.direction,
    directions: Object.fromEntries(languages.map(({ code, direction }) => [code, direction])),
    themes: mapValues(resolveThemes(themes), ({ mode, background, text, primary }) => [
      mode,
      background,
      text,
      primary,
    ]),
  };
  const data = JSON.stringify([app, preloads]).replaceAll('<', '\\u003c');
  return `(${boot.replace(/\n\s*/g, '')})(...${data})`;
}

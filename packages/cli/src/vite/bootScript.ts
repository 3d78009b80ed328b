import { mapValues, resolveThemes, type ResolvedApp } from '@dashloom/core/internal';
import type { Preloads } from './preloads';

// The parts run in this order, in one scope. The shell keeps what they need of its last run under "<id>:appearance".
const readSettings = `
  let { theme, language, direction, layout } = app;
  const [stored, asked] = [() => localStorage.getItem(app.id + ':appearance'), () => new URLSearchParams(location.search).get('defaultSettings')].map((read) => {
    try {
      return JSON.parse(read());
    } catch {}
  });
  for (const settings of [stored, asked]) {
    if (Object.hasOwn(app.directions, settings?.language)) direction = app.directions[(language = settings.language)];
    if (['ltr', 'rtl'].includes(settings?.direction)) direction = settings.direction;
    for (const zone in theme) if (Object.hasOwn(app.themes, settings?.theme?.[zone])) theme[zone] = settings.theme[zone];
    layout = settings?.layout ?? layout;
  }`;

// Without the entry script or the texts, nothing else could say so. That is also why this is not translated.
const reportFailure = `
  addEventListener('error', ({ target }) => {
    const splash = document.getElementById('splash');
    if (target !== splash && target.type !== 'module') return;
    splash.replaceChildren('The app could not be loaded. Check your connection.', Object.assign(document.createElement('button'), { textContent: 'Try again', onclick: () => location.reload() }));
    splash.role = 'alert';
  }, true);`;

const applyTheme = `
  const root = document.documentElement;
  const [mode, background, text, primary] = app.themes[theme.main];
  Object.assign(root, { lang: language, dir: direction });
  root.style.colorScheme = mode;
  for (const [name, color] of Object.entries({ background, text, primary, navbar: app.themes[theme.navbar][4], toolbar: app.themes[theme.toolbar][4] }))
    root.style.setProperty('--boot-' + name, color);
  if (!preloads) return;
  const routeAt = (pathname) => preloads.routes.find(([pattern]) => new RegExp(pattern).test(pathname.slice(app.publicPath.length - 1))) ?? [];`;

// Nothing is drawn for a layout that is only partly known, or for a guest who is on the way to the sign-in page.
const drawFrame = `
  const [, , , framedFor] = routeAt(location.pathname);
  const { navbar, toolbar, mode: width } = layout.config ?? {};
  if ((framedFor === 'all' || (framedFor === 'users' && stored?.isSignedIn)) && navbar && toolbar && width === 'fullwidth')
    root.dataset.frame = [navbar.display && (/[23]/.test(layout.style) ? 'top' : navbar.position), navbar.folded && 'folded', toolbar.display && toolbar.position].filter(Boolean).join(' ');`;

const preload = `
  const fetched = new Set();
  function preload(pathname, more = []) {
    const [, plugin, chunks = []] = routeAt(pathname);
    const seeds = stored ? [] : (preloads.seeds[plugin] ?? []);
    for (const index of [...(preloads.texts[root.lang]?.[plugin] ?? []), ...chunks, ...seeds, ...more]) {
      if (!fetched.has(index)) document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href: app.publicPath + preloads.files[index] }));
      fetched.add(index);
    }
  }
  preload(location.pathname, stored?.isSignedIn ? preloads.session : []);
  for (const type of ['pointerover', 'focusin']) addEventListener(type, ({ target }) => {
    const link = target.closest?.(':is(nav, header) a');
    if (link?.origin === location.origin && link.pathname.startsWith(app.publicPath)) preload(link.pathname);
  });`;

// The first use of each takes tens of milliseconds, and the page has nothing to do until its scripts arrive.
const warmUp = `
  setTimeout(async () => {
    try {
      new Intl.DateTimeFormat(language).format();
      await indexedDB.databases();
    } catch {}
  });`;

/**
 * The page's one inline script. Before the first paint it sets theme and direction, says which bars the splash screen
 * draws, and preloads what the address needs. It also preloads for a menu link that is pointed at or focused.
 */
export function bootScript(
  { id, publicPath, settings, languages, themes }: ResolvedApp,
  preloads: Preloads | undefined,
): string {
  const { theme, language, direction, layout } = settings;
  const app = {
    id,
    publicPath,
    theme,
    language,
    direction,
    layout,
    directions: Object.fromEntries(languages.map(({ code, direction: ofLanguage }) => [code, ofLanguage])),
    themes: mapValues(resolveThemes(themes), ({ mode, background, text, primary, paper }) => [
      mode,
      background,
      text,
      primary,
      paper,
    ]),
  };
  const code = [readSettings, reportFailure, applyTheme, drawFrame, preload, warmUp]
    .join('')
    .replace(/\n\s*/g, '');
  return `((app, preloads) => {${code}})(...${JSON.stringify([app, preloads]).replaceAll('<', '\\u003c')})`;
}

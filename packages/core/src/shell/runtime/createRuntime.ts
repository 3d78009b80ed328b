import { createActor } from 'xstate';

import type { Connection } from '../../api/Connection';
import { Atom } from '../../client/Atom';
import type { ClientApp, ClientEndpoint } from '../../client/ClientApp';
import type { Runtime } from '../../client/Runtime';
import { sendRequest } from '../../client/sendRequest';
import { StoredValue } from '../../client/StoredValue';
import { TextLoader } from '../../i18n/TextLoader';
import { navbarMachine } from '../../machines/navbarMachine';
import { AUTO_HIDE_DURATION, noticesMachine } from '../../machines/noticesMachine';
import { panelsMachine } from '../../machines/panelsMachine';
import { sessionMachine } from '../../machines/sessionMachine';
import { settingsMachine } from '../../machines/settingsMachine';
import { isObject } from '../../manifest/json';
import { unpackRoutes } from '../../manifest/packedRoutes';
import { resolveThemes } from '../../theme/themes';
import { contributedProviders } from './contributedProviders';
import { catchUp, followBrowser } from './followBrowser';
import { followUser } from './followUser';
import { JWT, jwtProvider, type SendToCore } from './jwtProvider';
import { lazyConnection } from './lazyConnection';
import { reportSession } from './reportSession';
import { endAtBackend, endSession } from './sessionEnd';

const PROVIDER_TIMEOUT = 10_000;
const RETRO_THRUST = 3;

function settingsInAddress(): unknown {
  try {
    return JSON.parse(new URLSearchParams(location.search).get('defaultSettings') ?? '');
  } catch {
    return undefined;
  }
}

/** Wires the machines to each other, to storage and to the backend, and starts them. */
export function createRuntime(built: ClientApp): Runtime {
  const app = { ...built, routes: [...built.routes, ...built.packedRoutes.flatMap(unpackRoutes)] };
  const themes = resolveThemes(app.themes);
  const connection = lazyConnection(
    () => runtime,
    () => catchUp(runtime, send),
  );
  // The tab may close, or leave for the provider, right after a sign-out.
  const outlastingPage: Connection = {
    fetch: (path, init) => connection.fetch(path, { ...init, keepalive: true }),
  };
  const send: SendToCore = (name, input, token) =>
    sendRequest(
      name === 'signOut' ? outlastingPage : connection,
      app.core.endpoints[name] as ClientEndpoint,
      input,
      { token },
    );
  const local = new StoredValue(`${app.id}:local`, () =>
    settings.send({ type: 'LOAD_GUEST', settings: local.get().settings }),
  );
  const { settings: stored, toggles } = local.get();

  const saveLocally: Runtime['saveLocally'] = (changes) => {
    if (!local.update(changes))
      runtime.notify({ id: 'storage', message: 'errors.storageFull', values: {}, variant: 'error' });
  };
  const notices = createActor(noticesMachine);
  const session = createActor(sessionMachine, {
    input: {
      providers: {
        [JWT]: jwtProvider(app.id, send),
        ...contributedProviders(app, async (entry) =>
          (await import('./loadProvider')).loadProvider(runtime, entry, connection, send),
        ),
      },
      report: (report) => reportSession(runtime, report),
      end: (ending, ended) => endSession(runtime, send, ending, ended),
      timeout: PROVIDER_TIMEOUT,
    },
  });
  const settings: Runtime['settings'] = createActor(settingsMachine, {
    input: {
      initial: app.settings,
      choices: { languages: app.languages, themes: Object.keys(themes) },
      stored,
      address: settingsInAddress(),
      saveLocally: (chosen) => saveLocally({ settings: chosen }),
      saveToAccount: (chosen) =>
        session.send({ type: 'UPDATE_USER_DATA', data: { settings: { ...chosen } } }),
    },
  });
  function toggleFolded(): void {
    const { folded } = settings.getSnapshot().context.current.layout.config.navbar;
    settings.send({ type: 'SET_DEFAULTS', change: { layout: { config: { navbar: { folded: !folded } } } } });
  }
  const navbar = createActor(navbarMachine, { input: { items: [], toggleFolded } });
  const panels = createActor(panelsMachine, {
    input: {
      toggles: isObject(toggles) ? toggles : {},
      saveToggles: (chosen) => saveLocally({ toggles: chosen }),
    },
  });

  let catalogLoad: Promise<void> | undefined;
  async function fillCatalog(): Promise<void> {
    const { navigation, contributions, endpoints, ...icons } = await app.loadCatalog();
    Object.assign(app.core.endpoints, endpoints);
    runtime.catalog = { ...icons, contributions: { ...runtime.catalog.contributions, ...contributions } };
    navbar.send({ type: 'LOAD_ITEMS', items: navigation });
  }

  const runtime: Runtime = {
    app,
    themes,
    session,
    settings,
    navbar,
    panels,
    notices,
    local,
    saveLocally,
    lastEnd: new StoredValue(`${app.id}:ended`),
    revoke: (token) => endAtBackend(send, token),
    // The boot script has chosen the language that this browser last showed, and is fetching its texts.
    texts: new TextLoader(app.texts, document.documentElement.lang),
    isMemoryOnly: new Atom(false),
    scope: () => currentScope(),
    notify({ autoHideDuration = AUTO_HIDE_DURATION, ...options }) {
      const { notifications, retroThrusters } = panels.getSnapshot().context.toggles;
      const matters = options.action || options.variant === 'error' || options.variant === 'warning';
      const duration = autoHideDuration && autoHideDuration * (retroThrusters ? RETRO_THRUST : 1);
      if (notifications || matters)
        notices.send({ type: 'SHOW_MESSAGE', options: { ...options, autoHideDuration: duration } });
    },
    catalog: { icons: {}, contributions: { authProviders: app.authProviders } },
    // The first call reports a failure.
    connect: () => void connection.open().catch(() => undefined),
    loadCatalog: () => (catalogLoad ??= fillCatalog()),
    async loadPlugin(id, use) {
      const load = app.plugins[id];
      const [plugin = app.core] = await Promise.all([
        load?.().then(async (client) => {
          if (use !== 'headless') client.resources ??= await client.loadResources?.();
          return client;
        }),
        runtime.texts.addPlugin(id, use === 'headless' ? [] : use ? ['resources', 'pages'] : ['resources']),
        load && runtime.loadCatalog(),
      ]);
      return plugin;
    },
  };
  const currentScope = followUser(runtime, connection);
  followBrowser(runtime, send);
  for (const actor of [notices, panels, navbar, settings, session]) actor.start();
  return runtime;
}

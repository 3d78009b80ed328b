import './fonts.css';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { createPath, RouterProvider } from 'react-router-dom';
import type { ClientApp } from '../client/ClientApp';
import { RuntimeContext } from '../client/Runtime';
import { Appearance } from './Appearance';
import { Messages } from './Messages';
import { createRouter } from './routing/createRouter';
import { createRuntime } from './runtime/createRuntime';
import { followLanguage } from './runtime/followLanguage';
import { reloadOnStaleCode } from './runtime/reloadOnStaleCode';
import { showStartFailure } from './splash';

/** One that an earlier app left in this folder would go on serving that app's files. */
async function unregisterServiceWorker(publicPath: string): Promise<void> {
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    if (new URL(registration.scope).pathname === publicPath) await registration.unregister();
  }
}

export function startApp(app: ClientApp): void {
  const runtime = createRuntime(app);
  const router = createRouter(runtime);
  reloadOnStaleCode(
    app,
    () => router.state.navigation.location && createPath(router.state.navigation.location),
  );
  unregisterServiceWorker(app.publicPath).catch(() => undefined);

  const root = createRoot(document.getElementById('root') as HTMLElement);
  function render(isReady: boolean): void {
    root.render(
      <RuntimeContext value={runtime}>
        <I18nextProvider i18n={runtime.texts.i18n}>
          <Appearance isReady={isReady}>
            {isReady && <RouterProvider router={router} />}
            <Messages />
          </Appearance>
        </I18nextProvider>
      </RuntimeContext>,
    );
  }

  // Messages about signing in show over the splash screen, as soon as there are words for them.
  const ready = followLanguage(runtime);
  runtime.texts
    .load(runtime.texts.i18n.language)
    .then(() => render(false))
    .then(() => ready)
    .then(() => render(true), showStartFailure);
}

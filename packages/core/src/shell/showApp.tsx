import type { Root } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { RouterProvider } from 'react-router-dom';
import { RuntimeContext, type Runtime } from '../client/Runtime';
import { Appearance } from './Appearance';
import { Messages } from './Messages';
import type { createRouter } from './routing/createRouter';
import { startAtHome } from './routing/startAtHome';
import { followLanguage } from './runtime/followLanguage';

/** Resolves once the session is known and the page is on its way. */
export async function showApp(
  root: Root,
  runtime: Runtime,
  router: ReturnType<typeof createRouter>,
): Promise<void> {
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
  await runtime.texts.load(runtime.texts.i18n.language);
  render(false);
  await ready;
  await startAtHome(runtime, router);
  render(true);
}

import { waitFor } from 'xstate';
import type { Runtime } from '../../client/Runtime';

/** Resolves once the session is known and the texts of its language are in. From then on they follow the settings. */
export async function followLanguage({ session, settings, texts, notify }: Runtime): Promise<void> {
  const wanted = (): string => settings.getSnapshot().context.current.language;
  await waitFor(session, (state) => !state.matches('checking'));
  let language = wanted();
  settings.subscribe(() => {
    if (wanted() === language) return;
    language = wanted();
    texts
      .setLanguage(language)
      .catch(() => notify({ message: 'errors.network', values: {}, variant: 'error' }));
  });
  await texts.setLanguage(language);
}

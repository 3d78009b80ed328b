import { createInstance } from 'i18next';
import type { MailTexts } from '../api/Mailer';
import { fillAddress } from '../manifest/addresses';
import { mapValues } from '../manifest/json';
import { CORE, fullId } from '../manifest/Resolution';
import type { Project } from './loadProject';
import { completeTexts } from './readTexts';

/** The words and links of a project's mail. */
export function postTexts({ app, texts }: Project, homeUrl: () => string): MailTexts {
  const translator = createInstance();
  const start = (): unknown =>
    translator.init({
      resources: Object.fromEntries(
        app.languages.map(({ code }) => [
          code,
          mapValues(texts, (byLanguage) => completeTexts(byLanguage, code)),
        ]),
      ),
      fallbackNS: CORE,
      keySeparator: false,
      nsSeparator: false,
      initAsync: false,
      // Mail is plain text.
      interpolation: { escapeValue: false },
    });
  const language: MailTexts['language'] = (asked) =>
    app.languages.find(({ code }) => code === asked)?.code ?? app.settings.language;
  return {
    title: app.brand.title,
    homeUrl,
    language,
    text: (key, asked, { plugin = CORE, values = {} } = {}) => {
      const { count } = values as { count?: unknown };
      const plural = typeof count === 'number' ? { count } : {};
      if (!translator.isInitialized) start();
      return translator.t(key, { lng: language(asked), ns: plugin, replace: values, ...plural });
    },
    link(plugin, route, params) {
      const found = [fullId(plugin, route), route]
        .map((id) => app.routes.find((each) => each.id === id))
        .find(Boolean);
      return found && homeUrl() + fillAddress(found.path, params).slice(1);
    },
  };
}

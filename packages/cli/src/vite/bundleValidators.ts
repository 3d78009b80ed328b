import { coreFolder } from '@dashloom/core/internal';
import { build } from 'rolldown';
import type { Plugin } from 'vite';
import { VIRTUAL_PREFIX } from './code';

/** Ajv's code requires its helpers. A build follows that. The development server bundles no source, and so needs this. */
export function bundleValidators(): Plugin {
  const input = `${coreFolder}/validators.js`;
  return {
    name: 'dashloom:bundle-validators',
    apply: 'serve',
    transform: {
      filter: { id: new RegExp(`${VIRTUAL_PREFIX}(validators|queries|bodies|forms)/`), code: 'require(' },
      async handler(source) {
        const { output } = await build({
          input,
          external: (id) => id.startsWith(`${coreFolder}/src/`),
          makeAbsoluteExternalsRelative: false,
          tsconfig: false,
          write: false,
          plugins: [
            {
              name: 'dashloom:validators',
              resolveId: (id) => (id === input ? id : null),
              load: (id) => (id === input ? source : null),
            },
          ],
        });
        return { code: output[0].code, map: null };
      },
    },
  };
}

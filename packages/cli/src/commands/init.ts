import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { foldText } from '@dashloom/core/api';
import { absolutePath, isFile, shownPath } from '@dashloom/core/internal';
import { dashloomFolder, readPackage, vendorDashloom, type PackageJson } from '../installation';
import { containerFiles, outsideDependencies } from '../scaffold/containerFiles';
import { readTemplate, titleFrom, writeFiles, type Files } from '../scaffold/files';
import { checkTools, tsconfigFor } from '../scaffold/packageFiles';
import { appSchemaFile } from '../types/appSchema';

// The database and its backups hold the key that signs tokens.
const ignored = ['node_modules/', '.dashloom/', '/dist/', '/data/', '*.backup', '*.backup.*.partial', '.env'];
const generated = ['/plugins/**/generated.ts', 'app.schema.json'];

/** Adds what is missing and changes nothing that is there, but for the test script that `npm init` writes. */
function completePackage(
  folder: string,
  name: string,
  config: string,
  serverConfig: string,
): { needsInstall: boolean } {
  const file = `${folder}/package.json`;
  const own: PackageJson = isFile(file) ? readPackage(folder) : {};
  const needsInstall = !own.dependencies?.dashloom && !own.devDependencies?.dashloom;
  const dashloom = (command: string): string =>
    `dashloom ${command}${config === 'config/app.json' ? '' : ` --config ${config}`}`;
  const { tsc, ...otherTools } = checkTools();
  const hasTypeScript = own.dependencies?.typescript ?? own.devDependencies?.typescript;
  const wanted = {
    scripts: {
      start: dashloom('serve'),
      dev: dashloom('dev'),
      build: dashloom('build'),
      server: `dashloom serve --config ${serverConfig}`,
      test: `${dashloom('validate')} && ${dashloom('types')} && tsc && vitest run --passWithNoTests`,
    },
    dependencies: needsInstall ? { dashloom: vendorDashloom(folder) } : {},
    devDependencies: hasTypeScript ? otherTools : { tsc, ...otherTools },
  };
  const merged = Object.entries(wanted).map(([block, entries]) => {
    const held = own[block as keyof typeof wanted];
    const missing = Object.entries(entries).filter(
      ([key]) => !own.dependencies?.[key] && (!held?.[key] || held[key].includes('no test specified')),
    );
    return [block, { ...held, ...Object.fromEntries(missing) }];
  });
  const indent = (isFile(file) && /^[ \t]+/m.exec(readFileSync(file, 'utf8'))?.[0]) || 2;
  writeFileSync(
    file,
    `${JSON.stringify({ name, private: true, type: 'module', ...own, ...Object.fromEntries(merged) }, null, indent)}\n`,
  );
  return { needsInstall };
}

function completeGitignore(file: string): void {
  const text = isFile(file) ? readFileSync(file, 'utf8') : '';
  const missing = [...ignored, ...generated].filter((line) => !text.split(/\r?\n/).includes(line));
  writeFileSync(file, [text.trimEnd(), ...missing].filter(Boolean).join('\n') + '\n');
}

export function init(
  target: string,
  { config, title: givenTitle }: { config: string; title?: string },
): void {
  const folder = absolutePath(target);
  if (isFile(folder)) throw new Error(`${target} is a file. Name a folder.`);
  const serverConfig = path.posix.join(config, '../server.json');
  if (path.isAbsolute(config) || serverConfig === path.posix.normalize(config))
    throw new Error('For init, --config is a path inside the new project, and is not called server.json.');
  const inTheWay = [config, serverConfig].find((file) => existsSync(`${folder}/${file}`));
  if (inTheWay)
    throw new Error(`${shownPath(`${folder}/${inTheWay}`)} exists already, so nothing was written.`);

  const id =
    foldText(path.basename(folder))
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^[^a-z]+|-$/g, '') || 'app';
  const title = givenTitle?.trim() || titleFrom(id);
  mkdirSync(folder, { recursive: true });
  const { needsInstall } = completePackage(folder, id, config, serverConfig);
  completeGitignore(`${folder}/.gitignore`);

  const ours = (name: string): Files =>
    JSON.parse(readFileSync(`${dashloomFolder}/config/${name}`, 'utf8')) as Files;
  const { home, notFound, shortcuts, languages, plugins } = ours('app.json');
  const head = { $schema: './app.schema.json', apiVersion: 1 };
  const files: Files = {
    [config]: {
      ...head,
      id,
      brand: { title },
      home,
      notFound,
      shortcuts,
      backend: { kind: 'mock' },
      languages,
      plugins,
    },
    [serverConfig]: {
      ...head,
      extends: `./${path.basename(config)}`,
      home: ours('server.json').home,
      backend: { kind: 'server' },
    },
    'tsconfig.json': { ...tsconfigFor('plugins'), files: ['node_modules/@dashloom/core/src/ui/assets.d.ts'] },
    'README.md': readTemplate('project')['README.md']?.replace('Template title', () => title),
    ...containerFiles(folder, serverConfig),
  };
  const kept = Object.keys(files).filter((file) => existsSync(`${folder}/${file}`));
  writeFiles(folder, Object.fromEntries(Object.entries(files).filter(([file]) => !kept.includes(file))));
  const schema = appSchemaFile(`${folder}/${config}`);
  if (schema && !existsSync(schema.file)) writeFileSync(schema.file, schema.content);

  const steps = [
    folder !== absolutePath('.') && `cd ${target}`,
    `npm install                  ${needsInstall ? '' : '# adds what `npm test` needs'}`.trimEnd(),
    'npx dashloom new plugin crm  # an app of your own',
    'npm start',
  ];
  if (kept.length > 0) console.log(`Kept your ${new Intl.ListFormat('en-GB').format(kept)}.`);
  for (const name of outsideDependencies(folder))
    console.log(
      `An image cannot hold ${name}, which is outside the project. Move it into vendor/ and install it from there.`,
    );
  console.log(`${title} is ready. Next:\n${steps.flatMap((step) => (step ? `  ${step}` : [])).join('\n')}`);
}

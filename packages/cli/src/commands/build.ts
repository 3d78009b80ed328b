import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { absolutePath, isFile } from '@dashloom/core/internal';
import { cachedBuild } from '../cachedBuild';
import { FINISHED_ENTRIES, isFinishedBuild, removeFinishedBuild, writeFinishedBuild } from '../finishedBuild';
import { openProjectToBuild } from '../openProjectQuickly';
import { BUILD_MARK } from '../vite/page';

interface BuildOptions {
  config: string;
  out: string;
  withServer?: boolean;
}

const SITE_ENTRIES = ['assets', 'index.html'];

const isOurSite = (folder: string): boolean =>
  isFile(`${folder}/index.html`) && readFileSync(`${folder}/index.html`, 'utf8').includes(BUILD_MARK);

/** Only an earlier build's own files are ever deleted. */
function assertReplaceable(folder: string, { out, withServer }: BuildOptions): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`--out "${out}" is a file. Name a folder.`);
  const [entries, isOurs] = withServer ? [FINISHED_ENTRIES, isFinishedBuild] : [SITE_ENTRIES, isOurSite];
  const inTheWay = readdirSync(folder).filter((entry) => entries.includes(entry));
  if (inTheWay.length > 0 && !isOurs(folder)) {
    throw new Error(
      `--out "${out}" holds ${inTheWay.join(' and ')} that no Dashloom build made. Name another folder, or empty this one.`,
    );
  }
}

export async function build(options: BuildOptions): Promise<void> {
  const { config, out, withServer } = options;
  const project = await openProjectToBuild(config);
  const { brand, backend } = project.app;
  if (withServer && backend.kind !== 'server')
    throw new Error(
      `--with-server is for the "server" backend, and ${config} has "${backend.kind}". Try --config config/server.json.`,
    );
  const folder = absolutePath(out);
  assertReplaceable(folder, options);
  // Copied from a whole build, so that a failure leaves the last one as it was.
  const cached = await cachedBuild(project);
  // Either kind goes, since handlers that stayed beside a static site would be published with it.
  removeFinishedBuild(folder);
  if (isOurSite(folder))
    for (const entry of SITE_ENTRIES) rmSync(`${folder}/${entry}`, { recursive: true, force: true });

  if (withServer) {
    writeFinishedBuild({ project, folder: cached }, folder);
    return console.log(
      `Built ${brand.title} and its API into ${out}. Run it with: dashloom serve --built ${out}`,
    );
  }
  // Static hosts compress for themselves.
  cpSync(`${cached}/site/assets`, `${folder}/assets`, {
    recursive: true,
    filter: (file) => !/\.(br|gz)$/.test(file),
  });
  cpSync(`${cached}/site/index.html`, `${folder}/index.html`);
  console.log(`Built ${brand.title} into ${out}.`);
  if (backend.kind === 'server')
    console.log('Its API is bundled apart, in .dashloom, where `dashloom serve` finds both.');
}

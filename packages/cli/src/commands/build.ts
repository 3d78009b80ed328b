import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { absolutePath, isFile } from '@dashloom/core/internal';
import { cachedBuild } from '../cachedBuild';
import { openProjectQuickly } from '../openProjectQuickly';
import { BUILD_MARK } from '../vite/page';

/** Only an earlier build's own files are ever deleted. */
function assertReplaceable(folder: string, shown: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`--out "${shown}" is a file. Name a folder.`);
  const page = `${folder}/index.html`;
  const isOurs = isFile(page) && readFileSync(page, 'utf8').includes(BUILD_MARK);
  const inTheWay = readdirSync(folder).filter((entry) => entry === 'index.html' || entry === 'assets');
  if (inTheWay.length > 0 && !isOurs) {
    throw new Error(
      `--out "${shown}" holds ${inTheWay.join(' and ')} that no Dashloom build made. Name another folder, or empty this one.`,
    );
  }
}

export async function build({ config, out }: { config: string; out: string }): Promise<void> {
  const project = await openProjectQuickly(config);
  const folder = absolutePath(out);
  assertReplaceable(folder, out);
  // Copied from a finished build, so that a failure leaves the last site whole.
  const site = `${await cachedBuild(project)}/site`;
  rmSync(`${folder}/assets`, { recursive: true, force: true });
  // Static hosts compress for themselves.
  cpSync(`${site}/assets`, `${folder}/assets`, {
    recursive: true,
    filter: (file) => !/\.(br|gz)$/.test(file),
  });
  cpSync(`${site}/index.html`, `${folder}/index.html`);
  console.log(`Built ${project.app.brand.title} into ${out}.`);
  if (project.app.backend.kind === 'server')
    console.log('Its API is bundled apart, in .dashloom, where `dashloom serve` finds both.');
}

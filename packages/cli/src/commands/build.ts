import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { absolutePath, isFile } from '@dashloom/core/internal';
import { buildSite } from '../buildSite';
import { openProject } from '../openProject';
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
  const project = openProject(config);
  const folder = absolutePath(out);
  assertReplaceable(folder, out);
  await buildSite(project, folder);
  console.log(`Built ${project.app.brand.title} into ${out}.`);
}

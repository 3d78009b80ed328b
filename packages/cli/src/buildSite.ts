import type { Project } from '@dashloom/core/internal';
import { bundle } from './bundle';
import { viteConfig } from './vite/viteConfig';

/** Writes index.html and assets/ into the folder, and returns the files that went into them. */
export function buildSite(project: Project, folder: string): Promise<string[]> {
  // React picks its build by this, and test runners set it to something else.
  process.env.NODE_ENV = 'production';
  return bundle(
    viteConfig(() => project),
    folder,
  );
}

import { checkRecordsFiles, CORE } from '@dashloom/core/internal';
import { importSource } from '../importSource';
import { openProject } from '../openProject';

export async function validate({ config }: { config: string }): Promise<void> {
  const project = openProject(config);
  await checkRecordsFiles(project, importSource);
  const plugins = Object.keys(project.app.plugins).filter((id) => id !== CORE);
  console.log(`${config} is valid. Plugins: ${plugins.join(', ') || 'none'}.`);
}

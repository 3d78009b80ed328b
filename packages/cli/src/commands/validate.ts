import { CORE } from '@dashloom/core/internal';
import { openProject } from '../openProject';

export function validate({ config }: { config: string }): void {
  const plugins = Object.keys(openProject(config).app.plugins).filter((id) => id !== CORE);
  console.log(`${config} is valid. Plugins: ${plugins.join(', ') || 'none'}.`);
}

import { openapiDocument } from '@dashloom/core/internal';
import { openProject } from '../openProject';

export function openapi({ config }: { config: string }): void {
  console.log(JSON.stringify(openapiDocument(openProject(config).app), undefined, 2));
}

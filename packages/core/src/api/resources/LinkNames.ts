import { isPermitted } from '../../manifest/permission';
import type { ResourceField } from '../../manifest/resources/ResolvedResource';
import { foldText } from '../foldText';
import type { Records, ResourceCall } from './ResourceCall';

type Surroundings = Pick<ResourceCall, 'store' | 'resources' | 'people' | 'user'>;

/** How a file names what a reference or an account field points at: by a title that it alone has, or else by id. */
export class LinkNames {
  private readonly titles = new Map<string, string>();
  private readonly ids = new Map<string, string[]>();

  static async of(
    { store, resources, people, user }: Surroundings,
    field: ResourceField,
  ): Promise<LinkNames> {
    const names = new LinkNames();
    const target = resources[field.resource ?? ''];
    if (field.type === 'account') for (const { id, name } of await people.list()) names.add(id, name);
    else if (target && isPermitted(target.permission, user.role)) {
      for (const record of await (store[target.model] as Records).find())
        names.add(record.id as string, record[target.titleField]);
    }
    return names;
  }

  add(id: string, title: unknown): void {
    const text = typeof title === 'string' && title.trim() ? title.trim() : id;
    this.titles.set(id, text);
    const namesakes = this.ids.get(foldText(text)) ?? [];
    namesakes.push(id);
    this.ids.set(foldText(text), namesakes);
  }

  nameOf(id: string): string {
    const title = this.titles.get(id) ?? id;
    return this.idOf(title) === id ? title : id;
  }

  /** A name that fits none, or several, comes back as it is, for the write to refuse. */
  idOf(name: string): string {
    const [id = name, ...others] = this.ids.get(foldText(name)) ?? [];
    return this.titles.has(name) || others.length > 0 ? name : id;
  }
}

/** By the name of each field that links. */
export async function linkNamesOf(
  surroundings: Surroundings,
  fields: ResourceField[],
): Promise<Map<string, LinkNames>> {
  const byField = new Map<string, LinkNames>();
  for (const field of fields.filter(({ type }) => type === 'reference' || type === 'account'))
    byField.set(field.name, await LinkNames.of(surroundings, field));
  return byField;
}

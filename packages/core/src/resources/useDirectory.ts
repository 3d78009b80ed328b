import type { ClientField, PluginClient } from '../client/ClientApp';
import { usePluginClient, useRuntime } from '../client/Runtime';
import { useHasAccount, useRoles } from '../client/useSession';
import type { JsonObject } from '../manifest/json';
import { isPermitted } from '../manifest/permission';
import { endpointName } from '../manifest/resources/names';
import { useDefinitions } from './useResource';
import { useValueText } from './useValueText';

/** A record or an account, as a field that points at it shows it. */
export interface Linked {
  id: string;
  name: string;
  /** Tells apart two of one name. */
  detail?: string;
  /** Accounts have one, though it may be "". */
  avatar?: string;
}

/** The list call that holds whatever a reference or account field points at. */
export interface Directory {
  plugin: PluginClient;
  call: string;
  sort?: string;
  mayRead: boolean;
  toLinked: (item: JsonObject) => Linked;
}

export function useDirectory({ resource: key = '' }: ClientField): Directory {
  const plugin = usePluginClient();
  const { core } = useRuntime().app;
  const target = useDefinitions()[key];
  const roles = useRoles();
  const hasAccount = useHasAccount();
  const { nameOf, textOf } = useValueText();
  if (!target)
    return {
      plugin: core,
      call: 'people',
      mayRead: hasAccount,
      toLinked: (person) => person as unknown as Linked,
    };

  const { titleField, columns, fields } = target;
  const detail = fields.find(
    ({ name, type }) =>
      name !== titleField && columns.includes(name) && (type === 'text' || type === 'email'),
  );
  return {
    plugin,
    call: endpointName(key, 'list'),
    sort: titleField,
    mayRead: isPermitted(target.permission, roles),
    toLinked: (record) => ({
      id: record.id as string,
      name: nameOf(target, record),
      detail: detail && textOf(detail, record[detail.name]),
    }),
  };
}

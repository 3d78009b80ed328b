import { useTranslation } from 'react-i18next';
import type { ApiTypes } from '../api/contract';
import type { Page } from '../api/store/Store';
import { apiHooks, useQueryOf, type QueryOptions, type QueryResult } from '../client/apiHooks';
import type { ClientField, ClientResource } from '../client/ClientApp';
import { usePluginClient } from '../client/Runtime';
import { useRouteAddress } from '../client/useRouteAddress';
import { useRoles } from '../client/useSession';
import type { JsonObject } from '../manifest/json';
import { isPermitted } from '../manifest/permission';
import { endpointName, routeKey, type Operation, type Screen } from '../manifest/resources/names';
import { translatedResources } from './translatedResources';

export interface ResourceRecord extends JsonObject {
  id: string;
  version: number;
}

export interface ResourceControls {
  title: string;
  recordTitle: string;
  mayWrite: boolean;
  /** There is none for a screen that is off, or that the user may not open. */
  addressOf: (screen: Screen, id?: string) => string | undefined;
  /** Removes records, says so and offers Undo. Resolves to whether that was stored. */
  remove: (ids: string[]) => Promise<boolean>;
}

export const { useCalls } = apiHooks<ApiTypes>();

/** The plugin's resources, with their titles in the current language. */
export function useDefinitions(): Record<string, ClientResource> {
  const { resources } = usePluginClient();
  const { t, i18n } = useTranslation();
  return translatedResources(resources ?? {}, i18n.language, t);
}

export function useDefinition(key: string): ClientResource {
  const resource = useDefinitions()[key];
  if (!resource) throw new Error(`The plugin has no resource "${key}".`);
  return resource;
}

export function fieldOf({ key, fields }: ClientResource, name: string): ClientField {
  const field = fields.find((candidate) => candidate.name === name);
  if (!field) throw new Error(`The resource "${key}" shows no field "${name}".`);
  return field;
}

export function useResourceQuery<Reply>(
  resource: string,
  operation: Operation,
  query: object,
  options?: QueryOptions,
): QueryResult<Reply> {
  return useQueryOf(
    usePluginClient(),
    endpointName(resource, operation),
    { query },
    options,
  ) as QueryResult<Reply>;
}

/** What a screen needs of one of its plugin's resources. */
export function useResource(key: string): ResourceControls {
  const { t } = useTranslation();
  const { title, recordTitle, writePermission } = useDefinition(key);
  const { act, call } = useCalls();
  const routeAddress = useRouteAddress();

  function remove(ids: string[]): Promise<boolean> {
    const without = (reply: unknown): Page<ResourceRecord> => {
      const page = reply as Page<ResourceRecord>;
      return { ...page, items: page.items.filter(({ id }) => !ids.includes(id)) };
    };
    return act(
      endpointName(key, 'removeMany'),
      { body: { ids } },
      {
        preview: { [endpointName(key, 'list')]: without },
        message: t('resources.deleted', { count: ids.length }),
        undo: () => call(endpointName(key, 'restore'), { body: { ids } }),
      },
    );
  }

  return {
    title,
    recordTitle,
    remove,
    mayWrite: isPermitted(writePermission, useRoles()),
    addressOf: (screen, id) => routeAddress(routeKey(key, screen), { id }),
  };
}

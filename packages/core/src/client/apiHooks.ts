import { keepPreviousData, useQuery as useCachedQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiTypes } from '../api/contract';
import type { Id } from '../api/Store';
import type { PluginClient } from './ClientApp';
import { describeError } from './describeError';
import { isLeaving, markLeaving } from './leavingQueries';
import { usePluginClient, useRuntime, useScope } from './Runtime';
import type { RequestInput } from './sendRequest';
import { ScopeEnded } from './UserScope';

export type CallName<Api extends ApiTypes> = keyof Api['endpoints'] & string;
export type ReplyOf<Api extends ApiTypes, Name extends CallName<Api>> = Api['endpoints'][Name]['reply'];

type Part<Key extends string, Value> = undefined extends Value
  ? { [Name in Key]?: Value }
  : object extends Value
    ? { [Name in Key]?: Value }
    : { [Name in Key]: Value };
export type InputOf<Api extends ApiTypes, Name extends CallName<Api>> = Part<
  'query',
  Api['endpoints'][Name]['query']
> &
  Part<'body', Api['endpoints'][Name]['body']>;

/** The input, which may be left out where all of it is optional, and what follows it. */
export type Arguments<Input, Rest extends unknown[] = []> = object extends Input
  ? [input?: Input, ...Rest]
  : [input: Input, ...Rest];

/** A call's state, as `useQuery` gives it and `QueryView` takes it. A failed refresh leaves `data` beside `error`. */
export interface QueryResult<Data> {
  /** Absent until the first reply. */
  data: Data | undefined;
  error: Error | undefined;
  /** With `keepPrevious`: the data still belongs to the last input. */
  isPrevious: boolean;
  /** Differs for each input. */
  key: string;
  retry: () => void;
}

export interface QueryOptions {
  enabled?: boolean;
  /** Keeps the last reply on screen while the next loads. Lists do so by default. */
  keepPrevious?: boolean;
}

/** What `act` does around a write, apart from rolling it back and saying why if it is refused. */
export interface ActOptions<Api extends ApiTypes, Reply = unknown> {
  /** Shows the change at once, in the cached replies of these calls. */
  preview?: { [Name in CallName<Api>]?: (reply: ReplyOf<Api, Name>) => ReplyOf<Api, Name> };
  /** Shown once the change is stored. */
  message?: string;
  /** The write that takes it back. The message then offers Undo. */
  undo?: () => Promise<unknown>;
  /** The ids of records that it removes, whose screen then closes. Until it has, it does not ask for them again. */
  leaving?: Id[];
  /** Gets the reply, once the change is stored. */
  onReply?: (reply: Reply) => void;
}

export interface Calls<Api extends ApiTypes> {
  /** Rejects with an ApiError if refused. */
  call: <Name extends CallName<Api>>(
    name: Name,
    ...input: Arguments<InputOf<Api, Name>>
  ) => Promise<ReplyOf<Api, Name>>;
  /** A write for a button: if refused, it rolls back and says why. Resolves to whether it was stored. */
  act: <Name extends CallName<Api>>(
    name: Name,
    input: InputOf<Api, Name>,
    options?: ActOptions<Api, ReplyOf<Api, Name>>,
  ) => Promise<boolean>;
}

export interface ApiHooks<Api extends ApiTypes> {
  /** A GET call, cached, and refreshed whenever the plugin's records change. */
  useQuery: <Name extends CallName<Api>>(
    name: Name,
    ...rest: Arguments<InputOf<Api, Name>, [options?: QueryOptions]>
  ) => QueryResult<ReplyOf<Api, Name>>;
  useCalls: () => Calls<Api>;
  useOptions: () => Api['options'];
}

export function useQueryOf(
  plugin: PluginClient,
  name: string,
  input: RequestInput = {},
  options: QueryOptions = {},
): QueryResult<unknown> {
  const scope = useScope();
  const { enabled = true, keepPrevious = plugin.endpoints[name]?.list } = options;
  const { data, error, isPlaceholderData, refetch } = useCachedQuery(
    {
      queryKey: [plugin.id, name, input],
      queryFn: async () => (await scope.call(plugin, name, input)) ?? null,
      placeholderData: keepPrevious ? keepPreviousData : undefined,
      enabled: (query) => enabled && !isLeaving(query),
    },
    scope.queries,
  );
  return {
    data,
    error: error ?? undefined,
    isPrevious: isPlaceholderData,
    key: JSON.stringify(input),
    retry: () => void refetch(),
  };
}

/** `act`, for a write that is given as a function. */
export type Act = <Reply>(
  write: () => Promise<Reply>,
  options?: ActOptions<ApiTypes, Reply>,
) => Promise<boolean>;

export function useAct(plugin: PluginClient): Act {
  const scope = useScope();
  const { notify } = useRuntime();
  const { t } = useTranslation();

  return useMemo(() => {
    const { queries } = scope;
    function complain(error: unknown): void {
      if (!(error instanceof ScopeEnded)) notify({ message: describeError(t, error), variant: 'error' });
    }
    return async (write, { preview = {}, message, undo, leaving, onReply } = {}) => {
      const stay = leaving && markLeaving(scope, plugin.id, leaving);
      const before = Object.entries(preview).flatMap(([cached, change]) => {
        const filters = { queryKey: [plugin.id, cached] };
        void queries.cancelQueries(filters);
        // The preview may be wrong, and it hides that the reply was due for a refresh.
        scope.doubt(plugin.id, cached);
        const replies = queries.getQueriesData(filters);
        queries.setQueriesData(filters, (reply: unknown) => reply && change?.(reply));
        return replies;
      });
      try {
        const reply = await write();
        onReply?.(reply);
      } catch (error) {
        if (!scope.ended) for (const [key, reply] of before) queries.setQueryData(key, reply);
        stay?.();
        complain(error);
        return false;
      }
      const action = undo && { label: t('common.undo'), run: () => void undo().then(stay, complain) };
      if (message) notify({ message, variant: 'success', action });
      return true;
    };
  }, [scope, plugin, notify, t]);
}

function useCallsOf(plugin: PluginClient): Calls<ApiTypes> {
  const scope = useScope();
  const act = useAct(plugin);
  return useMemo(
    () => ({
      call: (name, input?: RequestInput) => scope.call(plugin, name, input),
      act: (name, input, options) => act(() => scope.call(plugin, name, input), options),
    }),
    [scope, plugin, act],
  );
}

export function hooksFor<Api extends ApiTypes>(useClient: () => PluginClient): ApiHooks<Api> {
  return {
    useQuery: (name: string, input?: RequestInput, options?: QueryOptions) =>
      useQueryOf(useClient(), name, input, options),
    useCalls: () => useCallsOf(useClient()),
    useOptions: () => useClient().options,
  } as ApiHooks<Api>;
}

/** A plugin's hooks, typed by its generated `Api`. They act for the plugin whose component calls them. */
export function apiHooks<Api extends ApiTypes = ApiTypes>(): ApiHooks<Api> {
  return hooksFor(usePluginClient);
}

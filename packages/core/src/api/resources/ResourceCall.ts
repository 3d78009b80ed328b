import type { JsonObject } from '../../manifest/json';
import type { ResolvedResource } from '../../manifest/resources/ResolvedResource';
import type { ApiTypes, HandlerContext } from '../contract';
import type { ModelStore } from '../store/Store';

export type Records = ModelStore<JsonObject, JsonObject>;

/** What a resource's handlers work with. */
export interface ResourceCall extends HandlerContext<ApiTypes, string> {
  query: JsonObject;
  resource: ResolvedResource;
  /** Every resource of the plugin. */
  resources: Record<string, ResolvedResource>;
  records: Records;
}

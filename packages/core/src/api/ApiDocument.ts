import type { JsonObject } from '../manifest/json';
import type { Permission } from '../manifest/permission';

// As much of our OpenAPI document as the app itself reads.

/** It stands for the component that it names. */
export interface Reference {
  $ref: string;
}

export interface ApiParameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required?: boolean;
  description?: string;
  schema: JsonObject;
}

/** A request's body, or a reply. */
export interface ApiPayload {
  description?: string;
  headers?: Record<string, Pick<ApiParameter, 'description' | 'schema'>>;
  content?: Record<string, { schema?: JsonObject } | undefined>;
}

export interface ApiOperation {
  /** The plugin's id, the endpoint's name and any optional parameters, joined by "_". */
  operationId: string;
  tags: [pluginId: string];
  summary: string;
  /** Its last paragraph says who may call. */
  description: string;
  security: { bearer?: []; apiToken?: [] }[];
  'x-roles': Permission;
  parameters?: (ApiParameter | Reference)[];
  requestBody?: ApiPayload;
  responses: Record<string, ApiPayload | Reference>;
}

export interface ApiDocument {
  servers: [{ url: string }];
  tags: { name: string; description?: string }[];
  /** By path, then by method in lower case. */
  paths: Record<string, Record<string, ApiOperation>>;
  components: { schemas: Record<string, JsonObject> };
}

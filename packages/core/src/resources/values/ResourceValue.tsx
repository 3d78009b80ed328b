import type { ReactElement } from 'react';
import type { JsonObject } from '../../manifest/json';
import { fieldOf, useDefinition } from '../useResource';
import { useValueView } from './useValueView';

/** What the component that a field names as its `display` receives. */
export interface FieldDisplayProps<Value = unknown, Item = JsonObject> {
  value: Value | null | undefined;
  record: Item;
  /** It is in a row of the list. */
  compact: boolean;
}

export interface ResourceValueProps {
  resource: string;
  field: string;
  record: { id: string };
  compact?: boolean;
}

/** One field of a record, as the resource's own screens show it. */
export function ResourceValue({
  resource,
  field: name,
  record,
  compact = false,
}: ResourceValueProps): ReactElement {
  return useValueView(resource)(fieldOf(useDefinition(resource), name), record, compact);
}

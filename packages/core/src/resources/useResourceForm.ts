import type { ClientField } from '../client/ClientApp';
import { endpointName, inputSchemaName } from '../manifest/resources/names';
import type { RecordForm } from '../ui/form/RecordForm';
import { useRecordForm, type RecordFormOptions } from '../ui/form/useRecordForm';
import { useCalls, useDefinition, type ResourceRecord } from './useResource';

/** A switch that is off has been answered, so it starts as false. A schema may also require a key that holds null. */
const initialValue = ({ default: initial, type, required, emptied }: ClientField): unknown =>
  initial ?? (type === 'boolean' && required ? false : emptied);

/** A form that makes one of a resource's records or, given one, changes it. */
export function useResourceForm<Item extends { id: string; version: number } = ResourceRecord>(
  resource: string,
  { defaults, ...options }: Pick<RecordFormOptions<Item>, 'record' | 'defaults' | 'onSaved'> = {},
): RecordForm {
  const { fields } = useDefinition(resource);
  const { call } = useCalls();
  const initial = Object.fromEntries(fields.map((field) => [field.name, initialValue(field)]));
  return useRecordForm<Item>({
    ...options,
    model: inputSchemaName(resource),
    defaults: { ...initial, ...defaults } as Partial<Item>,
    create: (body) => call(endpointName(resource, 'create'), { body }) as Promise<Item>,
    update: ({ id, ...body }) =>
      call(endpointName(resource, 'update'), { query: { id }, body }) as Promise<Item>,
  });
}

import type { ApiTypes } from '../../api/contract';
import type { ImportContext, ImportHandler } from '../../api/ImportHandler';
import { tableFields } from '../../api/resources/exportRecords';
import { linkNamesOf } from '../../api/resources/LinkNames';
import type { Records, ResourceCall } from '../../api/resources/ResourceCall';
import { createRecord } from '../../api/resources/writeRecord';
import type { JsonObject } from '../../manifest/json';
import type { ResolvedResource, ResourceField } from '../../manifest/resources/ResolvedResource';

/** The same for all the ways in which one value can be stored or written. */
function comparable(record: JsonObject, { name, hasTime, default: initial }: ResourceField): unknown {
  const value = record[name] === undefined ? initial : record[name];
  if (typeof value !== 'string') return Array.isArray(value) && value.length === 0 ? null : (value ?? null);
  return hasTime && value ? Date.parse(value) : value.trim() || null;
}

const storeResource: ImportHandler<ApiTypes, JsonObject> = async (context) => {
  const { resources } = context as ImportContext<ApiTypes> & Pick<ResourceCall, 'resources'>;
  const resource = resources[context.props.resource as string] as ResolvedResource;
  const records = context.store[resource.model] as Records;
  const fields = tableFields(resource).filter(({ readOnly }) => !readOnly);
  const links = await linkNamesOf({ ...context, resources }, fields);
  const keyOfStored = (record: JsonObject): string =>
    JSON.stringify(fields.map((field) => comparable(record, field)));

  function linked(written: JsonObject): JsonObject {
    const values = fields.map(({ name }) => {
      const value = written[name];
      return [
        name,
        value && typeof value === 'string' ? (links.get(name)?.idOf(value) ?? value) : value,
      ] as const;
    });
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  return {
    isNewestFirst: !resource.sort,
    storedKeys: (await records.find()).map(keyOfStored),
    keyOf: (record) => keyOfStored(linked(record)),
    async add(record, id) {
      // Among members, an id may be taken by a record that this user cannot see.
      const body = { ...linked(record), id: resource.members ? undefined : id };
      const added = await createRecord({
        ...context,
        resources,
        resource,
        records,
        body,
      } as unknown as ResourceCall);
      for (const { name } of fields.filter((field) => field.resource === resource.key))
        links.get(name)?.add(added.id as string, added[resource.titleField]);
    },
  };
};

export default storeResource;

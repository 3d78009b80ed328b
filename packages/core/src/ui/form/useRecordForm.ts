import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { set, useForm, useWatch, type Resolver } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ApiError, type FieldError } from '../../api/ApiError';
import { fieldErrors } from '../../api/validation';
import { describeError } from '../../client/describeError';
import { usePluginClient } from '../../client/Runtime';
import { isObject, type JsonObject } from '../../manifest/json';
import { placeErrors, type PlacedErrors } from './placeErrors';
import { changesTo, clashingFields } from './recordChanges';
import type { Conflict, FieldInfo, RecordForm } from './RecordForm';

interface Stored {
  id: string | number;
  version: number;
}

export interface RecordFormOptions<Item extends Stored> {
  /** The plugin's model, whose schema checks the values. Without one, only the backend checks them. */
  model?: string;
  /** The record to edit. Without one, the form makes a new record. */
  record?: Item;
  /** What a new record starts with. */
  defaults?: Partial<Item>;
  create?: (draft: Omit<Item, keyof Stored>) => Promise<Item>;
  /** Gets the changed fields alone, with the id and the version that they were made on. */
  update?: (patch: Partial<Item> & Pick<Item, keyof Stored>) => Promise<Item>;
  onSaved?: (saved: Item) => void;
}

/**
 * A form that makes or changes one record. It shows the backend's refusals on their fields, and merges with a save
 * that someone else has made meanwhile, asking only about the fields that both changed.
 */
export function useRecordForm<Item extends Stored>({
  model,
  record,
  defaults = {},
  create,
  update,
  onSaved,
}: RecordFormOptions<Item>): RecordForm {
  const { t } = useTranslation();
  const plugin = usePluginClient();
  const [fields] = useState(() => new Map<string, FieldInfo>());
  const [failure, setFailure] = useState<string>();
  const [conflict, setConflict] = useState<Conflict>();
  const [isSaving, setIsSaving] = useState(false);
  /** What the edit started from. A save goes to this record, whichever one the screen has moved on to. */
  const [base, setBase] = useState((record ?? defaults) as JsonObject);
  const latest = useRef({ base, isSaving });

  function place(errors: Record<string, FieldError>, values: JsonObject): PlacedErrors['onFields'] {
    const { onFields, elsewhere } = placeErrors(t, errors, [...fields.keys()], values);
    setFailure(elsewhere);
    return onFields;
  }

  const resolver: Resolver<JsonObject> = async (values) => {
    if (!model) return { values, errors: {} };
    const validate = (await plugin.loadValidators?.())?.[`${model}.draft`];
    if (!validate) throw new Error(`The plugin "${plugin.id}" has no model "${model}".`);
    const faults = fieldErrors(validate, structuredClone({ ...base, ...changesTo(base, values) }));
    const placed = place(faults ?? {}, values);
    if (!faults) return { values, errors: {} };
    const errors = placed.length > 0 ? {} : { unplaced: { type: 'invalid' } };
    for (const [name, error] of placed) set(errors, name, error);
    return { values: {}, errors };
  };
  const methods = useForm<JsonObject>({ defaultValues: base, resolver });
  const isDirty = Object.keys(changesTo(base, useWatch({ control: methods.control }))).length > 0;
  const hasUnsaved = (): boolean =>
    Object.keys(changesTo(latest.current.base, methods.getValues())).length > 0;

  function startFrom(next: JsonObject, values = next): void {
    latest.current.base = next;
    setBase(next);
    setFailure(undefined);
    setConflict(undefined);
    methods.reset(values);
  }

  // Changes made elsewhere show at once in a form that is untouched. In one that is not, they are merged on saving.
  const follow = useEffectEvent(() => {
    const isOther = record?.id !== base.id;
    if (record && (isOther || (record.version > (base.version as number) && !hasUnsaved())))
      startFrom(record as JsonObject);
  });
  useEffect(() => {
    void plugin.loadValidators?.().catch(() => undefined);
    // oxlint-disable-next-line react/set-state-in-effect -- react-hook-form can only be reset after a render
    follow();
  }, [plugin, record]);

  async function store(changes: JsonObject, over: JsonObject): Promise<Item | undefined> {
    if (over.version === undefined) return create?.({ ...over, ...changes } as Omit<Item, keyof Stored>);
    if (Object.keys(changes).length === 0) return over as Item;
    try {
      return await update?.({ ...changes, id: over.id, version: over.version } as Item);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409 && isObject(error.current))) throw error;
      const clashing = clashingFields(over, changes, error.current);
      if (clashing.length === 0) return store(changes, error.current);
      setConflict({ fields: clashing, mine: changes, theirs: error.current });
      return undefined;
    }
  }

  async function whileSaving(work: () => Promise<unknown>): Promise<void> {
    if (latest.current.isSaving) return;
    setIsSaving((latest.current.isSaving = true));
    try {
      await work();
    } catch (error) {
      if (!(error instanceof ApiError && error.fields)) setFailure(describeError(t, error));
      else
        for (const [name, fault] of place(error.fields, methods.getValues()))
          methods.setError(name, fault, { shouldFocus: true });
    } finally {
      setIsSaving((latest.current.isSaving = false));
    }
  }

  async function save(changes: JsonObject, over: JsonObject): Promise<void> {
    const sent = structuredClone(methods.getValues());
    const saved = await store(changes, over);
    if (!saved) return;
    // What was typed while the save was under way stays in the form.
    if (latest.current.base === base)
      startFrom(saved as JsonObject, { ...saved, ...changesTo(sent, methods.getValues()) });
    onSaved?.(saved);
  }

  async function settle(keepTheirs?: string[]): Promise<void> {
    setConflict(undefined);
    if (!conflict || !keepTheirs) return;
    const kept = Object.entries(conflict.mine).filter(([field]) => !keepTheirs.includes(field));
    await whileSaving(() => save(Object.fromEntries(kept), conflict.theirs));
  }

  return {
    methods,
    isDirty,
    isSaving,
    submit: () => whileSaving(methods.handleSubmit((values) => save(changesTo(base, values), base))),
    discard: () => startFrom((record as JsonObject | undefined) ?? base),
    internal: { fields, failure, conflict, settle, hasUnsaved },
  };
}

import { createContext } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { JsonObject } from '../../manifest/json';

export interface FieldInfo {
  label: string;
  /** A value as text, for the conflict view. */
  describe?: (value: unknown) => string;
}

export interface Conflict {
  fields: string[];
  mine: JsonObject;
  theirs: JsonObject;
}

/** What `useRecordForm` gives to `Form` and `FormDialog`. */
export interface RecordForm {
  /** The react-hook-form instance, for watching and setting values. */
  methods: UseFormReturn<JsonObject>;
  isDirty: boolean;
  isSaving: boolean;
  submit: () => Promise<void>;
  /** Goes back to the record as it was last read or saved. */
  discard: () => void;
  /** @internal For core's form components alone. */
  internal: {
    fields: Map<string, FieldInfo>;
    failure: string | undefined;
    conflict: Conflict | undefined;
    /** Saves over the other version, apart from the fields named. With no argument, goes back to editing. */
    settle: (keepTheirs?: string[]) => Promise<void>;
    hasUnsaved: () => boolean;
  };
}

export const FieldsContext = createContext<Map<string, FieldInfo> | undefined>(undefined);

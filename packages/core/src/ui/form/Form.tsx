import { Alert, type SxProps, type Theme } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { ConflictDialog } from './ConflictDialog';
import { PlainForm } from './PlainForm';
import { FieldsContext, type RecordForm } from './RecordForm';
import { UnsavedGuard } from './UnsavedGuard';

export interface FormProps {
  form: RecordForm;
  /** Replaces the default stack of fields. */
  sx?: SxProps<Theme>;
  children: ReactNode;
}

/** Holds a form's fields, and shows its failures, its conflicts and the question about unsaved changes. */
export function Form({
  form: { methods, submit, isDirty, isSaving, internal },
  sx = { display: 'grid', gridTemplateColumns: '100%', gap: 2.5 },
  children,
}: FormProps): ReactElement {
  return (
    <FormProvider {...methods}>
      <FieldsContext value={internal.fields}>
        <PlainForm onSubmit={submit} sx={sx}>
          {internal.failure && <Alert severity="error">{internal.failure}</Alert>}
          {children}
        </PlainForm>
      </FieldsContext>
      <UnsavedGuard isDirty={isDirty} isSaving={isSaving} hasUnsaved={internal.hasUnsaved} />
      {internal.conflict && <ConflictDialog conflict={internal.conflict} form={internal} />}
    </FormProvider>
  );
}

import { Button, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '../../api/ApiError';
import { describeError, describeFieldError } from '../../client/describeError';
import { AuthRefusal } from '../../machines/AuthProvider';
import { mapValues } from '../../manifest/json';
import { PlainForm } from '../../ui/form/PlainForm';
import { CredentialInput } from './CredentialInput';
import { codeField, faultOf, type CredentialField } from './credentialRules';

export interface Submission<Values = Record<string, string>> {
  error: Error | undefined;
  isSubmitting: boolean;
  submit: (values: Values) => void;
  clearError: () => void;
}

interface FieldsFormProps<Values> extends Submission<Values> {
  fields: CredentialField[];
  submitLabel: string;
  /** Goes between the fields and the button. */
  children?: ReactNode;
}

/** The form of every account screen. It gains a field for the second factor once the backend asks for that. */
export function FieldsForm<Values>({
  fields: given,
  submitLabel,
  error,
  isSubmitting,
  submit,
  clearError,
  children,
}: FieldsFormProps<Values>): ReactElement {
  const { t } = useTranslation('core');
  const [values, setValues] = useState<Record<string, string>>({});

  const [asksCode, setAsksCode] = useState(false);
  const wantsCode = error instanceof AuthRefusal && 'code' in error.fields;
  if (wantsCode && !asksCode && given.every(({ name }) => name !== 'code')) setAsksCode(true);
  const fields = asksCode ? [...given, codeField] : given;
  // Being asked for the first time is no fault.
  const isOnlyAsked = wantsCode && !values.code;

  // A provider words its refusals in English, so the wording is the key.
  const refusals =
    error instanceof AuthRefusal
      ? mapValues(error.fields, (message) => t(`auth.refusals.${message}`, { defaultValue: message }))
      : mapValues((error instanceof ApiError && error.fields) || {}, (fault) => describeFieldError(t, fault));
  const refusalOf = ({ name, aliases = [] }: CredentialField): string | undefined =>
    [name, ...aliases].map((key) => refusals[key]).find(Boolean);
  const isRefused = fields.some(refusalOf);
  const canSubmit = !isRefused && !fields.some((field) => faultOf(t, field, values));

  function send(): void {
    const sent = fields.filter(({ repeats }) => !repeats).map(({ name }) => [name, values[name] ?? '']);
    if (canSubmit && !isSubmitting) submit(Object.fromEntries(sent) as Values);
  }

  return (
    <PlainForm onSubmit={send} sx={{ display: 'grid', gap: 2 }}>
      {fields.map((field) => (
        <CredentialInput
          key={field.name}
          field={field}
          value={values[field.name] ?? ''}
          error={
            (isOnlyAsked ? undefined : refusalOf(field)) ??
            (field.name in values ? faultOf(t, field, values) : undefined)
          }
          onChange={(value) => {
            setValues((earlier) => ({ ...earlier, [field.name]: value }));
            // Another account may have no second factor.
            if (field.name === 'email') setAsksCode(false);
            clearError();
          }}
        />
      ))}
      {children}
      {error && !isRefused && (
        <Typography role="alert" color="error">
          {describeError(t, error)}
        </Typography>
      )}
      <Button type="submit" variant="contained" disabled={!canSubmit} loading={isSubmitting} sx={{ mt: 1 }}>
        {submitLabel}
      </Button>
    </PlainForm>
  );
}

import { Button, Typography } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '../../api/ApiError';
import { describeError, describeFieldError } from '../../client/describeError';
import { useRuntime } from '../../client/Runtime';
import type { AuthTabProps } from '../../client/slotProps';
import { useSession } from '../../client/useSession';
import { AuthRefusal } from '../../machines/AuthProvider';
import { mapValues } from '../../manifest/json';
import { PlainForm } from '../../ui/form/PlainForm';
import { CredentialInput } from './CredentialInput';
import { faultOf, loginFields, registerFields, type CredentialField } from './credentialRules';

/** The sign-in or sign-up form of any provider that takes a password. */
export function CredentialsForm({ provider, mode }: AuthTabProps): ReactElement {
  const { t } = useTranslation('core');
  const { session } = useRuntime();
  const { error, isSubmitting, signIn, register, clearError } = useSession();
  const [values, setValues] = useState<Record<string, string>>({});
  const fields = mode === 'login' ? loginFields : registerFields;
  useEffect(() => () => session.send({ type: 'CLEAR_ERRORS' }), [session]);

  // A provider words its refusals in English, so the wording is the key.
  const refusals =
    error instanceof AuthRefusal
      ? mapValues(error.fields, (message) => t(`auth.refusals.${message}`, { defaultValue: message }))
      : mapValues((error instanceof ApiError && error.fields) || {}, (fault) => describeFieldError(t, fault));
  const refusalOf = ({ name, aliases = [] }: CredentialField): string | undefined =>
    [name, ...aliases].map((key) => refusals[key]).find(Boolean);
  const isRefused = fields.some(refusalOf);
  const canSubmit = !isRefused && !fields.some((field) => faultOf(t, field, values));

  function submit(): void {
    const sent = fields.filter(({ repeats }) => !repeats).map(({ name }) => [name, values[name] ?? '']);
    if (canSubmit)
      (mode === 'login' ? signIn : register)(provider, Object.fromEntries(sent) as typeof values);
  }

  return (
    <PlainForm onSubmit={submit} sx={{ display: 'grid', gap: 2 }}>
      {fields.map((field) => (
        <CredentialInput
          key={field.name}
          field={field}
          value={values[field.name] ?? ''}
          error={refusalOf(field) ?? (field.name in values ? faultOf(t, field, values) : undefined)}
          onChange={(value) => {
            setValues((earlier) => ({ ...earlier, [field.name]: value }));
            clearError();
          }}
        />
      ))}
      {error && !isRefused && (
        <Typography role="alert" color="error">
          {describeError(t, error)}
        </Typography>
      )}
      <Button type="submit" variant="contained" disabled={!canSubmit} loading={isSubmitting} sx={{ mt: 1 }}>
        {t(`auth.${mode}`)}
      </Button>
    </PlainForm>
  );
}

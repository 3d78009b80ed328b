import { describeError, PlainForm, useSession, type AuthTabProps } from '@dashloom/core';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions } from './hooks';

export default function CardTab({ provider }: AuthTabProps): ReactElement {
  const { t } = useTranslation();
  const { signIn, error, isSubmitting } = useSession();
  const { cardNumber } = useOptions();
  return (
    <PlainForm onSubmit={() => signIn(provider, { card: cardNumber })}>
      {error && <p role="alert">{describeError(t, error)}</p>}
      <Button type="submit" disabled={isSubmitting}>
        Show my card
      </Button>
    </PlainForm>
  );
}

import { useState } from 'react';
import type { Submission } from './FieldsForm';

export function useSubmission<Values>(send: (values: Values) => Promise<void>): Submission<Values> {
  const [error, setError] = useState<Error>();
  const [isSubmitting, setIsSubmitting] = useState(false);
  function submit(values: Values): void {
    setError(undefined);
    setIsSubmitting(true);
    void send(values)
      .catch(setError)
      .finally(() => setIsSubmitting(false));
  }
  return { error, isSubmitting, submit, clearError: () => setError(undefined) };
}

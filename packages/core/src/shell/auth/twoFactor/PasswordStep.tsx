import type { ReactElement } from 'react';
import type { Refusal } from '../../../endpoints/generated';
import { AuthRefusal } from '../../../machines/AuthProvider';
import { currentPasswordField } from '../credentialRules';
import { FieldsForm } from '../FieldsForm';
import { useSubmission } from '../useSubmission';

interface PasswordStepProps<Reply> {
  submitLabel: string;
  send: (body: { currentPassword: string }) => Promise<Reply | Refusal>;
  onDone: (reply: Reply) => void;
}

const fields = [{ ...currentPasswordField, autoFocus: true }];

/** Makes a call that the user confirms with their password. */
export function PasswordStep<Reply extends object>({
  submitLabel,
  send,
  onDone,
}: PasswordStepProps<Reply>): ReactElement {
  const submission = useSubmission(async (body: { currentPassword: string }) => {
    const reply = await send(body);
    if ('error' in reply) throw new AuthRefusal(reply.error);
    onDone(reply);
  });
  return <FieldsForm {...submission} fields={fields} submitLabel={submitLabel} />;
}

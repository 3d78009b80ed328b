import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls } from '../../client/coreApi';
import { AuthFrame } from './AuthFrame';
import { emailField } from './credentialRules';
import { FieldsForm } from './FieldsForm';
import { MailSent } from './MailSent';
import { useSignInOptions } from './useSignInOptions';
import { useSubmission } from './useSubmission';

export default function ForgotPasswordPage(): ReactElement {
  const { t, i18n } = useTranslation();
  const { call } = useCoreCalls();
  const { mail } = useSignInOptions();
  const [sentTo, setSentTo] = useState<string>();
  const submission = useSubmission(async ({ email }: { email: string }) => {
    await call('forgotPassword', { body: { email, language: i18n.language } });
    setSentTo(email);
  });
  return (
    <AuthFrame
      title={t('auth.forgot.title')}
      subtitle={!sentTo && t(mail ? 'auth.forgot.text' : 'errors.noMail')}
      backTo="login"
    >
      {sentTo ? (
        <MailSent text={t('auth.forgot.sent')} email={sentTo} />
      ) : (
        mail && <FieldsForm {...submission} fields={[emailField]} submitLabel={t('auth.forgot.submit')} />
      )}
    </AuthFrame>
  );
}

import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls } from '../../client/coreApi';
import { useRuntime } from '../../client/Runtime';
import { AuthFrame } from './AuthFrame';
import { emailField } from './credentialRules';
import { DemoLink } from './DemoLink';
import { FieldsForm } from './FieldsForm';
import { MailSent } from './MailSent';
import { useSignInOptions } from './useSignInOptions';
import { useSubmission } from './useSubmission';

export default function ForgotPasswordPage(): ReactElement {
  const { t, i18n } = useTranslation();
  const { call } = useCoreCalls();
  const isMock = useRuntime().app.backend.kind === 'mock';
  const mail = useSignInOptions().mail || isMock;
  const [demoLink, setDemoLink] = useState<string>();
  const [sentTo, setSentTo] = useState<string>();
  const submission = useSubmission(async ({ email }: { email: string }) => {
    const reply = await call('forgotPassword', { body: { email, language: i18n.language } });
    // An integrator's API may answer with no body.
    setDemoLink((reply as typeof reply | undefined)?.demoLink);
    setSentTo(email);
  });
  return (
    <AuthFrame
      title={t('auth.forgot.title')}
      subtitle={!sentTo && t(mail ? 'auth.forgot.text' : 'errors.noMail')}
      backTo="login"
    >
      {demoLink ? (
        <DemoLink path={demoLink} />
      ) : sentTo ? (
        <MailSent text={t('auth.forgot.sent')} email={sentTo} />
      ) : (
        mail && <FieldsForm {...submission} fields={[emailField]} submitLabel={t('auth.forgot.submit')} />
      )}
    </AuthFrame>
  );
}

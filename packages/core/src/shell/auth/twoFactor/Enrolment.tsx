import { Box, Button, Typography } from '@mui/material';
import download from 'dashloom:icon/download';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls } from '../../../client/coreApi';
import { useRuntime } from '../../../client/Runtime';
import { useUser } from '../../../client/useSession';
import { Icon } from '../../../ui/Icon';
import { saveFile } from '../../../ui/saveFile';
import { acceptGrant, JWT } from '../../runtime/jwtProvider';
import { codeField } from '../credentialRules';
import { FieldsForm } from '../FieldsForm';
import { useSubmission } from '../useSubmission';
import { PasswordStep } from './PasswordStep';
import { QrCode } from './QrCode';

interface Secrets {
  key: string;
  recoveryCodes: string[];
}

const fields = [{ ...codeField, label: 'twoFactor.appCode', hint: undefined, autoFocus: false }];
const secretBox = {
  m: 0,
  p: 1.5,
  borderRadius: 1.5,
  bgcolor: 'background.default',
  fontFamily: 'monospace',
  fontSize: 13,
  textAlign: 'center',
} as const;

function Step({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const { t } = useTranslation('core');
  return (
    <Box component="section" sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.5 }}>
      <div>
        <Typography variant="subtitle2" component="h2">
          {t(`twoFactor.${name}.title`)}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {t(`twoFactor.${name}.text`)}
        </Typography>
      </div>
      {children}
    </Box>
  );
}

/** The recovery codes come before the last step, so that nobody has a second factor without having seen them. */
function Steps({
  secrets: { key, recoveryCodes },
  onDone,
}: {
  secrets: Secrets;
  onDone?: () => void;
}): ReactElement {
  const { t } = useTranslation('core');
  const { app, session, notify } = useRuntime();
  const { call } = useCoreCalls();
  const email = useUser()?.data.email ?? '';
  const submission = useSubmission(async (body: { code: string }) => {
    const granted = acceptGrant(app.id, await call('confirmTwoFactor', { body }));
    session.send({ type: 'SET_USER', session: { ...granted, provider: JWT } });
    notify({ message: t('twoFactor.turnedOn'), variant: 'success' });
    onDone?.();
  });
  // Authenticators split the label at its colon.
  const issuer = encodeURIComponent(app.brand.title.replaceAll(':', ''));
  const address = `otpauth://totp/${issuer}:${encodeURIComponent(email)}?secret=${key}&issuer=${issuer}`;

  function saveCodes(): void {
    const text = [`${app.brand.title}, ${email}`, '', ...recoveryCodes, ''].join('\n');
    saveFile({
      name: `${app.id}-recovery-codes.txt`,
      type: 'text/plain',
      bytes: new TextEncoder().encode(text),
    });
  }

  return (
    <>
      <Step name="scan">
        <QrCode text={address} label={t('twoFactor.scan.qr')} />
        <Box component="code" dir="ltr" sx={{ ...secretBox, userSelect: 'all', textWrap: 'balance' }}>
          {key.replace(/(.{4})(?!$)/g, '$1 ')}
        </Box>
      </Step>
      <Step name="recovery">
        <Box
          component="ul"
          dir="ltr"
          aria-label={t('twoFactor.recovery.list')}
          sx={{
            ...secretBox,
            listStyle: 'none',
            display: 'grid',
            gridTemplateColumns: 'repeat(auto-fit, minmax(19ch, 1fr))',
            gap: 1,
          }}
        >
          {recoveryCodes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </Box>
        <Button variant="outlined" color="inherit" startIcon={<Icon icon={download} />} onClick={saveCodes}>
          {t('twoFactor.recovery.download')}
        </Button>
      </Step>
      <Step name="confirm">
        <FieldsForm {...submission} fields={fields} submitLabel={t('twoFactor.turnOn')} />
      </Step>
    </>
  );
}

/** From the password to a working authenticator. */
export function Enrolment({ onDone }: { onDone?: () => void }): ReactElement {
  const { t } = useTranslation('core');
  const { call } = useCoreCalls();
  const [secrets, setSecrets] = useState<Secrets>();
  if (secrets) return <Steps secrets={secrets} onDone={onDone} />;
  return (
    <PasswordStep<Secrets>
      submitLabel={t('twoFactor.continue')}
      send={(body) => call('beginTwoFactor', { body })}
      onDone={setSecrets}
    />
  );
}

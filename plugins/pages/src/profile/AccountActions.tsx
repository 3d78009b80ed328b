import {
  FormDialog,
  scalePhoto,
  TextField,
  toDataUrl,
  useRecordForm,
  useRouteAddress,
  useSession,
  useUser,
} from '@dashloom/core';
import { assertImage, imageTypes, invalid, type FileData } from '@dashloom/core/api';
import { Button } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { FileButton } from './FileButton';

const LONGEST_NAME = 100;
const quiet = { variant: 'outlined', color: 'inherit' } as const;

function NameForm({ name, onClose }: { name: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { updateUserData } = useSession();
  const [record] = useState({ id: 'own', version: 1, displayName: name });
  const form = useRecordForm({
    record,
    async update({ displayName = name }) {
      if (!displayName.trim()) throw invalid({ displayName: { code: 'required', message: 'is required' } });
      if (displayName.length > LONGEST_NAME)
        throw invalid({ displayName: { code: 'maxLength', message: 'is too long', limit: LONGEST_NAME } });
      updateUserData({ displayName: displayName.trim() });
      return { ...record, displayName };
    },
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t('profile.changeName')} onClose={onClose}>
      <TextField name="displayName" label={t('auth.displayName')} required autoFocus />
    </FormDialog>
  );
}

export function AccountActions(): ReactNode {
  const { t } = useTranslation();
  const user = useUser();
  const { updateUserData } = useSession();
  const addressOf = useRouteAddress();
  const [isRenaming, setIsRenaming] = useState(false);
  const login = addressOf('login');
  const changePassword = user?.from === 'jwt' && addressOf('changePassword');

  async function setPhoto(file: FileData): Promise<void> {
    assertImage(file);
    updateUserData({ photoURL: await toDataUrl(await scalePhoto(file)) });
  }

  if (!user)
    return (
      login && (
        <Button variant="contained" component={Link} to={login}>
          {t('guards.signIn')}
        </Button>
      )
    );
  return (
    <>
      <Button {...quiet} onClick={() => setIsRenaming(true)}>
        {t('profile.changeName')}
      </Button>
      <FileButton label={t('profile.changePhoto')} accept={imageTypes} onFile={setPhoto} />
      {user.data.photoURL && (
        <Button {...quiet} onClick={() => updateUserData({ photoURL: '' })}>
          {t('profile.removePhoto')}
        </Button>
      )}
      {changePassword && (
        <Button {...quiet} component={Link} to={changePassword}>
          {t('auth.change.title')}
        </Button>
      )}
      {isRenaming && <NameForm name={user.data.displayName ?? ''} onClose={() => setIsRenaming(false)} />}
    </>
  );
}

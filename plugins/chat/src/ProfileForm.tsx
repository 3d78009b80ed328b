import { ChoiceField, FormDialog, TextField, useRecordForm } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Profile } from './api/generated';
import { useCalls } from './hooks';
import { statuses } from './statuses';

const ownFields = ({ id, version, status, mood }: Profile): Profile => ({ id, version, status, mood });

export default function ProfileForm({
  profile,
  onClose,
}: {
  profile: Profile;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm({
    model: 'profile',
    record: ownFields(profile),
    update: async (body) => ownFields(await call('updateUser', { body })),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title={t('profile.title')} onClose={onClose}>
      <ChoiceField
        name="status"
        label={t('profile.status')}
        required
        options={statuses.map((value) => ({ value, title: t(`status.${value}`) }))}
      />
      <TextField name="mood" label={t('profile.mood')} hint={t('profile.moodHint')} autoFocus />
    </FormDialog>
  );
}

import { FormDialog, ImageField, LabelsField, TextField, useRecordForm, scalePhoto } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Contact } from '../api/generated';
import { DuplicateWarning } from '../DuplicateWarning';
import { useCalls } from '../hooks';
import { useCurrentView } from '../useCurrentView';
import { useGroups } from '../useGroups';
import { BirthdayField } from './BirthdayField';
import { ReachFields } from './ReachFields';

interface ContactFormProps {
  contact?: Contact;
  onSaved: (saved: Contact) => void;
  onClose: () => void;
}

const pair = { display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2.5 };

export function ContactForm({ contact, onSaved, onClose }: ContactFormProps): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const { id: view, groupId, isPrivate } = useCurrentView();
  const groups = useGroups();
  const form = useRecordForm<Contact>({
    model: 'contact',
    record: contact,
    defaults: { groups: groupId ? [groupId] : [] },
    create: (newContact) => call('addContact', { body: { newContact, starred: view === 'starred' } }),
    update: (changes) => call('updateContact', { body: { contact: changes } }),
    onSaved,
  });
  return (
    <FormDialog
      form={form}
      title={t(contact ? 'edit' : 'new')}
      submitLabel={t(contact ? 'common.save' : 'common.add')}
      onClose={onClose}
    >
      <Box sx={pair}>
        <TextField name="name" label={t('fields.name')} autoFocus />
        <TextField name="lastName" label={t('fields.lastName')} />
        <TextField name="company" label={t('fields.company')} />
        <TextField name="jobTitle" label={t('fields.jobTitle')} />
      </Box>
      <ReachFields kind="email" />
      <ReachFields kind="phone" />
      <ImageField
        name="avatar"
        label={t('fields.avatar')}
        upload={async (file) => call('uploadPhoto', { body: await scalePhoto(file) })}
        download={(id) => call('photo', { query: { id } })}
      />
      {groups.length > 0 && !isPrivate && (
        <LabelsField
          name="groups"
          label={t('fields.groups')}
          labels={groups.map(({ id, name }) => ({ id, title: name }))}
        />
      )}
      <TextField name="nickname" label={t('fields.nickname')} />
      <BirthdayField name="birthday" label={t('fields.birthday')} hint={t('birthday.hint')} />
      <TextField name="address" label={t('fields.address')} rows={2} />
      <TextField name="notes" label={t('fields.notes')} rows={3} />
      {/* It stays in sight of the button that saves, however far the form is scrolled. */}
      <DuplicateWarning
        contact={form.methods.watch()}
        sx={{ position: 'sticky', bottom: -20, zIndex: 2, mx: -3, mb: -2.5, px: 3, borderRadius: 0 }}
      />
    </FormDialog>
  );
}

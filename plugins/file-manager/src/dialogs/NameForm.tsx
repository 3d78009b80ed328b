import { FormDialog, TextField, useRecordForm } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '../api/generated';
import { useCalls } from '../hooks';
import { usePlace } from '../usePlace';

/** Renames an item, or makes a folder. */
export function NameForm({ entry, onClose }: { entry?: Entry; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const { folderId } = usePlace();
  const form = useRecordForm({
    record: entry,
    defaults: { name: '' },
    create: ({ name }) => call('addFolder', { body: { name, folderId } }),
    update: ({ id, version, name }) => call('update', { body: { id, version, name } }),
    onSaved: onClose,
  });
  return (
    <FormDialog
      form={form}
      title={t(entry ? 'rename' : 'newFolder')}
      submitLabel={t(entry ? 'common.save' : 'common.add')}
      onClose={onClose}
    >
      <TextField name="name" label={t('field.name')} required autoFocus />
    </FormDialog>
  );
}

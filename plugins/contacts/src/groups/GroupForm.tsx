import { FormDialog, TextField, useRecordForm, useRouteAddress } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Group } from '../api/generated';
import { useCalls } from '../hooks';

/** Renames a group, or makes one and opens it. */
export function GroupForm({ group, onClose }: { group?: Group; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const navigate = useNavigate();
  const routeAddress = useRouteAddress();
  const form = useRecordForm({
    model: 'group',
    record: group,
    create: (body) => call('addGroup', { body }),
    update: (body) => call('updateGroup', { body }),
    onSaved({ id }) {
      onClose();
      if (!group) void navigate(routeAddress('group', { groupId: id }) ?? '');
    },
  });
  return (
    <FormDialog
      form={form}
      title={t(group ? 'group.rename' : 'group.new')}
      submitLabel={t(group ? 'common.save' : 'common.add')}
      onClose={onClose}
    >
      <TextField name="name" label={t('group.name')} required autoFocus />
    </FormDialog>
  );
}

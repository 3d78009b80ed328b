import { FormDialog, TextField, useRecordForm } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardHead } from '../api/generated';
import { useCalls } from '../hooks';
import { requiredName, withRequiredName } from '../requiredName';

interface BoardFormProps {
  board?: BoardHead;
  onSaved: (board: BoardHead) => void;
  onClose: () => void;
}

const starterLabels = ['green', 'yellow', 'red', 'blue'].map((color) => ({
  id: color,
  name: '',
  class: color,
}));

export function BoardForm({ board, onSaved, onClose }: BoardFormProps): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const form = useRecordForm<BoardHead>({
    record: board,
    create: async ({ name, description }) =>
      call('newBoard', {
        body: {
          board: {
            name: requiredName(name),
            description,
            settings: { color: 'blue' },
            labels: starterLabels,
          },
        },
      }),
    update: async (patch) => call('updateBoard', { body: withRequiredName(patch) }),
    onSaved,
  });
  return (
    <FormDialog
      form={form}
      title={t(board ? 'board.rename' : 'board.new')}
      submitLabel={t(board ? 'common.save' : 'common.add')}
      onClose={onClose}
    >
      <TextField name="name" label={t('name')} required autoFocus />
      <TextField name="description" label={t('description')} rows={3} />
    </FormDialog>
  );
}

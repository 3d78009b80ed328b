import {
  ChoiceField,
  DateField,
  FormDialog,
  LabelsField,
  SwitchField,
  TextField,
  useRecordForm,
} from '@dashloom/core';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Todo } from './api/generated';
import { useCalls } from './hooks';
import { useTodoActions } from './useTodoActions';
import { useViews } from './useViews';

interface TodoFormProps {
  todo?: Todo;
  defaults?: Partial<Todo>;
  onClose: () => void;
}

export function TodoForm({ todo, defaults, onClose }: TodoFormProps): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const { remove, restore } = useTodoActions();
  const { folder: folders, label: labels } = useViews();
  const form = useRecordForm({
    model: 'todo',
    record: todo,
    defaults,
    create: (body) => call('newTodo', { body }),
    update: (body) => call('updateTodo', { body }),
    onSaved: onClose,
  });

  const moveButton = todo && (
    <Button
      color={todo.deleted ? 'primary' : 'error'}
      onClick={() => void (todo.deleted ? restore : remove)([todo]).then((isStored) => isStored && onClose())}
    >
      {t(todo.deleted ? 'actions.restore' : 'common.delete')}
    </Button>
  );

  return (
    <FormDialog
      form={form}
      title={t(todo ? 'edit' : 'new')}
      submitLabel={t(todo ? 'common.save' : 'common.add')}
      actions={moveButton}
      onClose={onClose}
    >
      <TextField name="title" label={t('fields.title')} required autoFocus />
      <TextField name="notes" label={t('fields.notes')} rows={3} />
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 2.5 }}>
        <DateField name="startDate" label={t('fields.startDate')} />
        <DateField name="dueDate" label={t('fields.dueDate')} />
      </Box>
      {folders.length > 1 && (
        <ChoiceField
          name="folder"
          label={t('fields.folder')}
          options={folders.slice(1).map(({ id, title }) => ({ value: id, title }))}
        />
      )}
      <LabelsField name="labels" label={t('fields.labels')} labels={labels} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2 }}>
        {['completed', 'important', 'starred'].map((name) => (
          <SwitchField key={name} name={name} label={t(`fields.${name}`)} />
        ))}
      </Box>
    </FormDialog>
  );
}

import {
  ChoiceField,
  DateField,
  FormDialog,
  ImageField,
  MoneyField,
  NumberField,
  SwitchField,
  TagsField,
  TextField,
  useRecordForm,
} from '@dashloom/core';
import type { ReactElement } from 'react';
import type { Book } from './api/generated';
import { useCalls } from './hooks';

export function BookDialog({ book, onClose }: { book?: Book; onClose: () => void }): ReactElement {
  const { call } = useCalls();
  const form = useRecordForm<Book>({
    model: 'book',
    record: book,
    create: (body) => call('addBook', { body }),
    update: (body) => call('updateBook', { body }),
    onSaved: onClose,
  });
  return (
    <FormDialog form={form} title="Book" submitLabel="Shelve" onClose={onClose}>
      <TextField name="title" label="Title" required autoFocus />
      <TextField name="summary" label="Summary" rows={2} />
      <NumberField name="pages" label="Pages" />
      <MoneyField name="price" label="Price" currency="EUR" />
      <DateField name="bought" label="Bought" />
      <ChoiceField
        name="binding"
        label="Binding"
        options={[
          { value: 'hard', title: 'Hard' },
          { value: 'soft', title: 'Soft' },
        ]}
      />
      <SwitchField name="listed" label="Listed" />
      <TagsField name="tags" label="Tags" />
      <ImageField
        name="cover"
        label="Cover"
        upload={(body) => call('upload', { body })}
        download={(id) => call('cover', { query: { id } })}
      />
    </FormDialog>
  );
}

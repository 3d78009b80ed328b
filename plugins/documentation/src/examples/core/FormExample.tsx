import {
  ChoiceField,
  DateField,
  Form,
  MoneyField,
  SwitchField,
  TagsField,
  TextField,
  useNotify,
  useRecordForm,
  type RecordForm,
} from '@dashloom/core';
import { invalid } from '@dashloom/core/api';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';

interface Supplier {
  id: string;
  version: number;
  name: string;
  isActive: boolean;
  tags: string[];
}

/** Stands in for a call to the plugin's API. */
async function create(draft: Partial<Supplier>): Promise<Supplier> {
  if (!draft.name?.trim()) throw invalid({ name: { code: 'required', message: 'is required' } });
  return { isActive: true, tags: [], ...draft, name: draft.name, id: 'supplier', version: 1 };
}

export default function FormExample(): ReactElement {
  const notify = useNotify();
  const form: RecordForm = useRecordForm<Supplier>({
    defaults: { name: '', isActive: true, tags: ['oak'] },
    create,
    update: () => create(form.methods.getValues() as Partial<Supplier>),
    onSaved: ({ name }) => notify({ message: `Accepted ${name}` }),
  });
  return (
    <Form form={form} sx={{ display: 'grid', gap: 2.5, maxWidth: 400 }}>
      <TextField name="name" label="Name" required />
      <ChoiceField
        name="terms"
        label="Payment terms"
        options={[
          { value: 14, title: 'Two weeks' },
          { value: 30, title: 'Thirty days' },
        ]}
      />
      <MoneyField name="credit" label="Credit limit" currency="EUR" />
      <DateField name="since" label="Supplier since" />
      <TagsField name="tags" label="Materials" />
      <SwitchField name="isActive" label="Takes orders" />
      <Button type="submit" variant="contained">
        Save
      </Button>
    </Form>
  );
}

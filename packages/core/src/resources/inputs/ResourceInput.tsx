import type { ReactNode } from 'react';
import { ChoiceField } from '../../ui/fields/ChoiceField';
import { DateField } from '../../ui/fields/DateField';
import { LabelsField } from '../../ui/fields/LabelsField';
import { MoneyField, NumberField } from '../../ui/fields/NumberField';
import { SwitchField } from '../../ui/fields/SwitchField';
import { TagsField } from '../../ui/fields/TagsField';
import { TextField } from '../../ui/fields/TextField';
import type { FieldProps } from '../../ui/fields/useField';
import { OwnComponent } from '../OwnComponent';
import { fieldOf, useDefinition } from '../useResource';
import { DateTimeField } from './DateTimeField';
import { LinkField } from './LinkField';
import { ResourceImageField } from './ResourceImageField';
import { YesNoField } from './YesNoField';

export interface ResourceInputProps {
  resource: string;
  field: string;
}

/** One field's control, as the resource's own form shows it. It belongs in a form from `useResourceForm`. */
export function ResourceInput({ resource, field: name }: ResourceInputProps): ReactNode {
  const field = fieldOf(useDefinition(resource), name);
  const { type, title: label, hint, required, currency = '' } = field;
  const props: FieldProps = { name, label, hint, required };
  const options = field.options?.map(({ value, title = String(value) }) => ({ id: value, value, title }));
  if (field.input) return <OwnComponent load={field.input} props={props} />;

  switch (type) {
    case 'text':
    case 'email':
    case 'url':
      return <TextField {...props} type={type} blank={null} />;
    case 'longText':
      return <TextField {...props} rows={4} blank={null} />;
    case 'number':
      return <NumberField {...props} />;
    case 'money':
      return <MoneyField {...props} currency={currency} />;
    case 'boolean':
      return required ? <SwitchField {...props} /> : <YesNoField {...props} />;
    case 'date':
      return field.hasTime ? <DateTimeField {...props} /> : <DateField {...props} />;
    case 'choice':
      return <ChoiceField {...props} options={options ?? []} />;
    case 'tags':
      return options ? <LabelsField {...props} labels={options} /> : <TagsField {...props} />;
    case 'image':
      return <ResourceImageField {...props} resource={resource} />;
    case 'reference':
    case 'account':
      return <LinkField {...props} definition={field} />;
    default:
      return null;
  }
}

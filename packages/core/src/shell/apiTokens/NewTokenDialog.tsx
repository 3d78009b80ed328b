import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { invalid } from '../../api/ApiError';
import { useCoreCalls, useCoreQuery } from '../../client/coreApi';
import { useRuntime } from '../../client/Runtime';
import { useFormats } from '../../i18n/useFormats';
import { ChoiceField } from '../../ui/fields/ChoiceField';
import { LabelsField } from '../../ui/fields/LabelsField';
import { SwitchField } from '../../ui/fields/SwitchField';
import { TextField } from '../../ui/fields/TextField';
import { FormDialog } from '../../ui/form/FormDialog';
import { useRecordForm } from '../../ui/form/useRecordForm';
import { usePluginTitle } from './usePluginTitle';

const lifetimes = [7, 30, 90, 365];

interface Values {
  id: string;
  version: number;
  name: string;
  days: number;
  readOnly: boolean;
  isLimited: boolean;
  plugins?: string[];
}

interface NewTokenDialogProps {
  onMade: (secret: string) => void;
  onClose: () => void;
}

export function NewTokenDialog({ onMade, onClose }: NewTokenDialogProps): ReactElement {
  const { t, i18n } = useTranslation();
  const formats = useFormats();
  const titleOf = usePluginTitle();
  const { call } = useCoreCalls();
  const { authProviders } = useRuntime().app;
  const { choices = [] } = useCoreQuery('apiTokens').data ?? {};
  const form = useRecordForm<Values>({
    defaults: { days: 90, readOnly: true, isLimited: false },
    async create(values) {
      const { name, days, readOnly, isLimited, plugins } = values;
      // Sent without its list, the token would be for every app.
      if (isLimited && !plugins?.length)
        throw invalid({ plugins: { code: 'required', message: 'is required' } });
      const body = { name, days, readOnly, plugins: isLimited ? plugins : undefined };
      const { token, secret } = await call('createApiToken', { body });
      onMade(secret);
      return { ...values, id: token.id, version: 1 };
    },
    onSaved: onClose,
  });
  const isLimited = !!useWatch({ control: form.methods.control, name: 'isLimited' });
  const apps = choices
    .filter((id) => !authProviders.some(({ plugin }) => plugin === id))
    .map((id) => ({ id, title: titleOf(id) }))
    .toSorted((a, b) => a.title.localeCompare(b.title, i18n.language));
  const inWords = (days: number): string =>
    formats.number(days, { style: 'unit', unit: 'day', unitDisplay: 'long' });

  return (
    <FormDialog form={form} title={t('tokens.new')} submitLabel={t('tokens.create')} onClose={onClose}>
      <TextField name="name" label={t('tokens.name')} hint={t('tokens.nameHint')} required autoFocus />
      <ChoiceField
        name="days"
        label={t('tokens.lifetime')}
        hint={t('tokens.lifetimeHint')}
        required
        options={lifetimes.map((value) => ({ value, title: inWords(value) }))}
      />
      <SwitchField name="readOnly" label={t('tokens.readOnly')} hint={t('tokens.readOnlyHint')} />
      <SwitchField name="isLimited" label={t('tokens.limited')} hint={t('tokens.limitedHint')} />
      {isLimited && <LabelsField name="plugins" label={t('tokens.apps')} required labels={apps} />}
    </FormDialog>
  );
}

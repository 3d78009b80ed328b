import { DateField, Form, TextField, type RecordForm } from '@dashloom/core';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** The fields that are typed, and so are saved together and can conflict. */
export function CardForm({ form }: { form: RecordForm }): ReactElement {
  const { t } = useTranslation();
  return (
    <Form form={form}>
      <TextField name="name" label={t('name')} required />
      <TextField name="description" label={t('description')} rows={3} />
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' }}>
        <DateField name="start" label={t('card.start')} />
        <DateField name="due" label={t('filter.due')} />
      </Box>
      {form.isDirty && (
        <Box sx={{ display: 'flex', gap: 1 }}>
          <Button type="submit" variant="contained" aria-busy={form.isSaving}>
            {t('common.save')}
          </Button>
          <Button color="inherit" onClick={form.discard}>
            {t('card.discard')}
          </Button>
        </Box>
      )}
    </Form>
  );
}

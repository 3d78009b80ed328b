import { ActionButton, Icon, TextField, useField } from '@dashloom/core';
import { Box, Button, FormHelperText, OutlinedInput } from '@mui/material';
import add from 'dashloom:icon/add';
import close from 'dashloom:icon/close';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isEmailOrBlank, valuesOf, type Entry } from '../api/details';

/** The main e-mail address or phone number, and a row for each further one. */
export function ReachFields({ kind }: { kind: 'email' | 'phone' }): ReactElement {
  const { t } = useTranslation();
  const type = kind === 'email' ? 'email' : 'tel';
  const { value, setValue, error, noteId, attach } = useField<Entry[]>(
    { name: kind === 'email' ? 'otherEmails' : 'otherPhones', label: t(`more.${kind}.title`) },
    (entries) => valuesOf(entries).join(', '),
  );
  const entries = value ?? [];
  const faultyRow = error
    ? Math.max(
        0,
        entries.findIndex((entry) => kind === 'email' && !isEmailOrBlank(entry.value)),
      )
    : undefined;
  const [addedRow, setAddedRow] = useState<number>();
  const addButton = useRef<HTMLButtonElement>(null);
  const change = (index: number, part: Partial<Entry>): void =>
    setValue(entries.map((entry, at) => (at === index ? { ...entry, ...part } : entry)));

  function addRow(): void {
    setAddedRow(entries.length);
    setValue([...entries, { label: '', value: '' }]);
  }

  function removeRow(index: number): void {
    setValue(entries.toSpliced(index, 1));
    addButton.current?.focus();
  }

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}>
      <TextField name={kind} type={type} label={t(`fields.${kind}`)} />
      {entries.map((entry, index) => {
        const name = t(`more.${kind}.row`, { number: index + 2 });
        return (
          <Box
            key={index}
            sx={{ display: 'grid', gridTemplateColumns: '5fr 2fr auto', alignItems: 'center', gap: 1 }}
          >
            <OutlinedInput
              size="small"
              type={type}
              value={entry.value}
              autoComplete="off"
              autoFocus={index === addedRow}
              error={index === faultyRow}
              inputRef={index === (faultyRow ?? 0) ? attach : undefined}
              inputProps={{ 'aria-label': name, 'aria-describedby': noteId, dir: 'ltr', maxLength: 254 }}
              onChange={({ target }) => change(index, { value: target.value })}
            />
            <OutlinedInput
              size="small"
              value={entry.label ?? ''}
              placeholder={t('more.label')}
              inputProps={{ 'aria-label': t('more.labelOf', { name }), maxLength: 100 }}
              onChange={({ target }) => change(index, { label: target.value })}
            />
            <ActionButton
              size="small"
              label={t('more.remove', { name })}
              icon={close}
              onClick={() => removeRow(index)}
            />
          </Box>
        );
      })}
      {error && (
        <FormHelperText id={noteId} error role="alert" sx={{ m: 0 }}>
          {error}
        </FormHelperText>
      )}
      <Button
        ref={addButton}
        size="small"
        startIcon={<Icon icon={add} />}
        sx={{ justifySelf: 'start', mt: -0.5, mb: -1 }}
        onClick={addRow}
      >
        {t(`more.${kind}.add`)}
      </Button>
    </Box>
  );
}

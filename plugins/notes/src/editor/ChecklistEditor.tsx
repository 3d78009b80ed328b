import { ActionButton, Icon, isComposing } from '@dashloom/core';
import { Box, Button, Checkbox, InputBase } from '@mui/material';
import add from 'dashloom:icon/add';
import close from 'dashloom:icon/close';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Checklist } from './useChecklist';

export function ChecklistEditor({
  checklist: { items, inputId, insert, change, remove },
}: {
  checklist: Checklist;
}): ReactNode {
  const { t } = useTranslation();
  if (items.length === 0) return null;

  function onKeyDown(event: KeyboardEvent, index: number): void {
    if (isComposing(event)) return;
    const isBlank = !items[index]?.text;
    if (event.key === 'Enter') {
      event.preventDefault();
      if (!isBlank) insert(index + 1);
    } else if (event.key === 'Backspace' && isBlank && !event.repeat) {
      event.preventDefault();
      remove(index);
    }
  }

  return (
    <Box role="group" aria-label={t('fields.checklist')} sx={{ mx: -1 }}>
      {items.map(({ id, text, checked }, index) => (
        <Box key={id} sx={{ display: 'flex', alignItems: 'flex-start', gap: 0.5 }}>
          <Checkbox
            size="small"
            checked={checked}
            slotProps={{ input: { 'aria-label': t('checklist.done', { text }) } }}
            sx={{ p: 0.75 }}
            onChange={({ target }) => change(index, { checked: target.checked })}
          />
          <InputBase
            fullWidth
            multiline
            id={inputId(id)}
            value={text}
            inputProps={{
              'aria-label': t('checklist.item', { place: index + 1 }),
              dir: text ? 'auto' : undefined,
              maxLength: 2000,
            }}
            sx={[
              { minHeight: 32, '& textarea': { textAlign: 'left' } },
              checked && { color: 'text.secondary', '& textarea': { textDecoration: 'line-through' } },
            ]}
            onChange={({ target }) => change(index, { text: target.value })}
            onKeyDown={(event) => onKeyDown(event, index)}
          />
          <ActionButton
            size="small"
            label={t('checklist.remove', { text })}
            icon={close}
            onClick={() => remove(index)}
          />
        </Box>
      ))}
      <Button
        size="small"
        startIcon={<Icon icon={add} />}
        sx={{ px: 1.25 }}
        onClick={() => insert(items.length)}
      >
        {t('checklist.add')}
      </Button>
    </Box>
  );
}

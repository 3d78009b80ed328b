import { ActionButton, proseStyles, RichTextEditor, SafeHtml } from '@dashloom/core';
import { Box, Button, InputBase, Typography } from '@mui/material';
import close from 'dashloom:icon/close';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Attachments } from '../reading/Attachments';
import { AddressField, type AddressInput } from './AddressField';
import type { DraftContent } from './DraftContent';
import { HeaderRow } from './HeaderRow';

export type DraftValues = Omit<DraftContent, 'to' | 'cc' | 'bcc'> & Record<'to' | 'cc' | 'bcc', AddressInput>;

interface DraftFieldsProps {
  values: DraftValues;
  onChange: (changes: Partial<DraftValues>) => void;
  focus: 'to' | 'subject' | 'message' | undefined;
  isLocked: boolean;
}

export function DraftFields({ values, onChange, focus, isLocked }: DraftFieldsProps): ReactElement {
  const { t } = useTranslation();
  const subjectId = useId();
  const [revealed, setRevealed] = useState({
    cc: values.cc.chosen.length > 0 ? 'filled' : '',
    bcc: values.bcc.chosen.length > 0 ? 'filled' : '',
  });
  const copies = ['cc', 'bcc'] as const;

  return (
    <Box inert={isLocked} sx={{ flex: 1, overflowY: 'auto', display: 'flex', flexDirection: 'column' }}>
      <AddressField
        label={t('fields.to')}
        value={values.to}
        autoFocus={focus === 'to'}
        onChange={(to) => onChange({ to })}
      >
        <Box sx={{ flex: 'none', mt: 0.5, mr: -1 }}>
          {copies
            .filter((field) => !revealed[field])
            .map((field) => (
              <Button
                key={field}
                size="small"
                color="inherit"
                sx={{ minWidth: 0, px: 1, color: 'text.secondary' }}
                onClick={() => setRevealed({ ...revealed, [field]: 'asked' })}
              >
                {t(`fields.${field}`)}
              </Button>
            ))}
        </Box>
      </AddressField>
      {copies
        .filter((field) => revealed[field])
        .map((field) => (
          <AddressField
            key={field}
            label={t(`fields.${field}`)}
            value={values[field]}
            autoFocus={revealed[field] === 'asked'}
            onChange={(value) => onChange({ [field]: value })}
          />
        ))}
      <HeaderRow id={subjectId} label={t('fields.subject')}>
        <InputBase
          id={subjectId}
          fullWidth
          autoFocus={focus === 'subject'}
          value={values.subject}
          sx={{ '& input': { textAlign: 'left' } }}
          inputProps={{ maxLength: 500, dir: values.subject ? 'auto' : undefined }}
          onChange={({ target }) => onChange({ subject: target.value })}
        />
      </HeaderRow>
      <RichTextEditor
        value={values.message}
        label={t('fields.message')}
        placeholder={t('compose.placeholder')}
        autoFocus={focus === 'message'}
        onChange={(message) => onChange({ message })}
      />
      <Box sx={{ flex: 'none', px: 2, pb: 2, display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        <Attachments
          files={values.attachments}
          onRemove={(removed) =>
            onChange({ attachments: values.attachments.filter(({ id }) => id !== removed) })
          }
        />
        {values.quote && (
          <Box sx={{ ...proseStyles, color: 'text.secondary', typography: 'body2' }}>
            <Box
              sx={{
                display: 'flex',
                alignItems: 'center',
                justifyContent: 'space-between',
                pt: 0.5,
                borderTop: 1,
                borderColor: 'divider',
              }}
            >
              <Typography variant="overline">{t('compose.quote')}</Typography>
              <ActionButton
                size="small"
                label={t('compose.removeQuote')}
                icon={close}
                onClick={() => onChange({ quote: '' })}
              />
            </Box>
            <SafeHtml html={values.quote} />
          </Box>
        )}
      </Box>
    </Box>
  );
}

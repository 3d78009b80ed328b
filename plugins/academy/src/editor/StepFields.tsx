import { RichTextEditor } from '@dashloom/core';
import { Box, FormLabel, OutlinedInput } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Course } from '../api/generated';
import { lessonStyles } from '../lessonStyles';

export type Step = Course['steps'][number];

interface StepFieldsProps {
  step: Step;
  number: number;
  autoFocus: boolean;
  showsErrors: boolean;
  onChange: (step: Step) => void;
  /** Buttons beside the title. */
  children: ReactNode;
}

export function StepFields({
  step,
  number,
  autoFocus,
  showsErrors,
  onChange,
  children,
}: StepFieldsProps): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column' }}>
      <FormLabel htmlFor={id}>{t('editor.stepTitle', { step: number })}</FormLabel>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <OutlinedInput
          fullWidth
          id={id}
          autoFocus={autoFocus}
          value={step.title}
          error={showsErrors && !step.title.trim()}
          inputProps={{ maxLength: 200, dir: step.title ? 'auto' : undefined }}
          onChange={({ target }) => onChange({ ...step, title: target.value })}
        />
        {children}
      </Box>
      <Box
        sx={{
          ...lessonStyles,
          mt: 2,
          flex: 1,
          minHeight: 280,
          display: 'flex',
          flexDirection: 'column',
          overflow: 'clip',
          border: 1,
          borderColor: 'text.disabled',
          borderRadius: 1,
          '&:focus-within': { borderColor: 'primary.main' },
        }}
      >
        <RichTextEditor
          article
          value={step.content}
          label={t('editor.content')}
          placeholder={t('editor.placeholder')}
          onChange={(content) => onChange({ ...step, content })}
        />
      </Box>
    </Box>
  );
}

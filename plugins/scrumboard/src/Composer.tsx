import { Icon, useDrafts } from '@dashloom/core';
import { Button } from '@mui/material';
import add from 'dashloom:icon/add';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DraftInput, type DraftInputProps } from './DraftInput';

/** A button that opens a field for adding one thing after another. With an unsent draft, it starts open. */
export function Composer({
  title,
  ...input
}: Pick<DraftInputProps, 'draft' | 'label' | 'onSubmit'> & { title: string }): ReactElement {
  const { t } = useTranslation();
  const { drafts } = useDrafts();
  const [state, setState] = useState<'resting' | 'resumed' | 'opened' | 'closed'>(
    drafts[input.draft] ? 'resumed' : 'resting',
  );
  if (state === 'opened' || state === 'resumed') {
    return (
      <DraftInput
        {...input}
        submitLabel={t('common.add')}
        autoFocus={state === 'opened'}
        onCancel={() => setState('closed')}
      />
    );
  }
  return (
    <Button
      fullWidth
      color="secondary"
      autoFocus={state === 'closed'}
      startIcon={<Icon icon={add} />}
      sx={{ justifyContent: 'flex-start', px: 1.5 }}
      onClick={() => setState('opened')}
    >
      {title}
    </Button>
  );
}

import { ActionButton } from '@dashloom/core';
import { Box } from '@mui/material';
import bin from 'dashloom:icon/delete';
import deleteForever from 'dashloom:icon/delete_forever';
import flag from 'dashloom:icon/flag';
import flagFilled from 'dashloom:icon/flag-fill';
import restoreIcon from 'dashloom:icon/restore_from_trash';
import star from 'dashloom:icon/star';
import starFilled from 'dashloom:icon/star-fill';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Todo } from './api/generated';
import { useTodoActions } from './useTodoActions';

export function RowActions({ todo }: { todo: Todo }): ReactElement {
  const { t } = useTranslation();
  const { change, remove, restore, deleteForGood } = useTodoActions();
  const { starred, important, deleted } = todo;
  return (
    <Box role="group" aria-label={todo.title} sx={{ display: 'flex', justifyContent: 'flex-end' }}>
      {deleted ? (
        <>
          <ActionButton
            size="small"
            label={t('actions.restore')}
            icon={restoreIcon}
            onClick={() => void restore([todo])}
          />
          <ActionButton
            size="small"
            label={t('actions.deleteForGood')}
            icon={deleteForever}
            onClick={() => void deleteForGood([todo])}
          />
        </>
      ) : (
        <>
          <ActionButton
            size="small"
            label={t('fields.important')}
            aria-pressed={important}
            color={important ? 'error' : 'default'}
            icon={important ? flagFilled : flag}
            onClick={() => void change([todo], { important: !important })}
          />
          <ActionButton
            size="small"
            label={t('fields.starred')}
            aria-pressed={starred}
            sx={{ color: starred ? 'warning.light' : undefined }}
            icon={starred ? starFilled : star}
            onClick={() => void change([todo], { starred: !starred })}
          />
          <ActionButton
            size="small"
            label={t('common.delete')}
            icon={bin}
            onClick={() => void remove([todo])}
          />
        </>
      )}
    </Box>
  );
}

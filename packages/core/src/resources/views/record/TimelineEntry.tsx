import { Box, Typography } from '@mui/material';
import back from 'dashloom:icon/history';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { HistoryEntry } from '../../../api/Store';
import { useFormats } from '../../../i18n/useFormats';
import { ActionButton } from '../../../ui/ActionButton';
import { Avatar } from '../../../ui/Avatar';
import { useLinked } from '../../fields/reference/useLinked';
import type { ResourceRecord } from '../useResource';
import { ActionTitle } from './ActionTitle';
import { FieldChanges } from './FieldChanges';

interface TimelineEntryProps {
  resource: string;
  record: ResourceRecord;
  entry: HistoryEntry;
  onGoBack?: () => void;
}

export function TimelineEntry({ resource, record, entry, onGoBack }: TimelineEntryProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { at, by, action, via, token, changes } = entry;
  const { linked, absence = '' } = useLinked({}, by);
  const name = by === null ? t('resources.history.nobody') : (linked?.name ?? absence);

  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'flex-start', gap: 1.5 }}>
      <Avatar name={name} src={linked?.avatar} size={32} />
      <Box sx={{ flex: 1, minWidth: 0, containerType: 'inline-size', '& time': { display: 'inline-block' } }}>
        {onGoBack && (
          <ActionButton
            size="small"
            label={t('resources.history.goBack')}
            icon={back}
            sx={{ float: 'right' }}
            onClick={onGoBack}
          />
        )}
        <Typography variant="body2" sx={{ fontWeight: 560 }}>
          <bdi>{name}</bdi>
          {token && (
            <Box component="span" sx={{ fontWeight: 400, color: 'text.secondary', overflowWrap: 'anywhere' }}>
              {' '}
              {t('resources.history.token', { name: `\u2068${token}\u2069` })}
            </Box>
          )}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary">
          {via && action === 'update' ? (
            <ActionTitle resource={resource} via={via} />
          ) : (
            t(`resources.history.${action}`)
          )}
          {via && action !== 'update' && (
            <>
              {' '}
              · <ActionTitle resource={resource} via={via} />
            </>
          )}{' '}
          · <time dateTime={at}>{formats.dateTime(at)}</time>
        </Typography>
        {action === 'update' && <FieldChanges resource={resource} record={record} changes={changes} />}
      </Box>
    </Box>
  );
}

import {
  ActionButton,
  Avatar,
  DataList,
  DateInput,
  EmptyState,
  PageLayout,
  RecordActivity,
  useFormats,
  useListState,
  type Activity,
  type Column,
} from '@dashloom/core';
import { Box } from '@mui/material';
import history from 'dashloom:icon/history';
import refresh from 'dashloom:icon/refresh';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../hooks';
import { AccountActivity } from './AccountActivity';

const kinds = ['accounts', 'records'] as const;

function endOfDay(date = ''): string | undefined {
  const end = new Date(`${date}T24:00:00`);
  return Number.isNaN(end.getTime()) || end.getFullYear() > 9998 ? undefined : end.toISOString();
}

export default function ActivityPage(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const state = useListState({ filters: ['kind', 'until'] });
  const kind = kinds.find((known) => known === state.filters.kind);
  const result = useQuery('activityLog', {
    query: { ...state.query, kind, until: endOfDay(state.filters.until) },
  });
  // No change event tells of other people's records, so a cached page is asked for again.
  const refreshCached = useEffectEvent(() => result.data && !result.isPrevious && result.retry());
  useEffect(() => void refreshCached(), [result.key]);

  const nameOf = ({ by }: Activity): string => (by ? by.name || t('activity.unknown') : t('activity.nobody'));
  const when = ({ at }: Activity): ReactElement => <time dateTime={at}>{formats.dateTime(at)}</time>;
  const who = (activity: Activity): ReactElement => (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        color: activity.by?.name ? undefined : 'text.secondary',
      }}
    >
      {activity.by?.name && <Avatar name={activity.by.name} src={activity.by.avatar} size={24} />}
      <bdi>{nameOf(activity)}</bdi>
    </Box>
  );
  const what = ({ action }: Activity): ReactElement => (
    <Box component="span" sx={{ color: action === 'signInRefused' ? 'error.main' : undefined }}>
      {t(`activity.actions.${action}`)}
    </Box>
  );
  const details = (activity: Activity): ReactElement => (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      {activity.plugin === 'core' ? (
        <AccountActivity activity={activity} />
      ) : (
        <RecordActivity activity={activity} />
      )}
      {activity.token && (
        <Box sx={{ typography: 'body2', color: 'text.secondary' }}>
          {t('activity.token', { name: `\u2068${activity.token}\u2069` })}
        </Box>
      )}
    </Box>
  );
  const columns: Column<Activity>[] = [
    { key: 'when', title: t('activity.when'), width: 200, render: when },
    { key: 'who', title: t('activity.who'), width: 200, render: who },
    { key: 'what', title: t('activity.what'), width: 150, render: what },
    { key: 'details', title: t('activity.details'), render: details },
  ];

  return (
    <PageLayout
      variant="carded"
      scroll="content"
      flush
      title={t('activity.title')}
      subtitle={t('activity.subtitle')}
      actions={<ActionButton label={t('activity.refresh')} icon={refresh} onClick={result.retry} />}
    >
      <DataList
        name="activity"
        label={t('activity.title')}
        searchLabel={t('activity.search')}
        state={state}
        result={result}
        columns={columns}
        filters={[
          {
            name: 'kind',
            title: t('activity.kind'),
            options: kinds.map((value) => ({ value, title: t(`activity.${value}`) })),
          },
        ]}
        controls={
          <Box
            component="label"
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 1,
              ml: 0.5,
              whiteSpace: 'nowrap',
              typography: 'body2',
            }}
          >
            {t('activity.until')}
            <DateInput
              value={state.filters.until ?? ''}
              onChange={(date) => state.setFilter('until', date || undefined)}
            />
          </Box>
        }
        rowName={nameOf}
        renderCard={(activity) => (
          <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 0.5 }}>
            {who(activity)}
            <Box sx={{ typography: 'caption', color: 'text.secondary' }}>
              {what(activity)} · {when(activity)}
            </Box>
            {details(activity)}
          </Box>
        )}
        empty={<EmptyState icon={history} title={t('activity.empty')} text={t('activity.emptyText')} />}
      />
    </PageLayout>
  );
}

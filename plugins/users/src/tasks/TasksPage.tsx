import {
  DataList,
  EmptyState,
  PageLayout,
  useListState,
  type Column,
  type TaskInfo,
  type TaskList,
} from '@dashloom/core';
import { Box, Button, ToggleButton, ToggleButtonGroup } from '@mui/material';
import schedule from 'dashloom:icon/schedule';
import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../hooks';
import { HeldNotice } from './HeldNotice';
import { TaskActions } from './TaskActions';
import { TaskDetails, TaskName, TaskStatus, TaskTime } from './TaskCells';
import { useTaskActions } from './useTaskActions';
import { useTaskTitle } from './useTaskTitle';

const lists: TaskList[] = ['pending', 'failed', 'held', 'runs', 'done'];
const REFRESH_INTERVAL = 3000;

export default function TasksPage(): ReactElement {
  const { t } = useTranslation();
  const state = useListState({ filters: ['list'] });
  const list = lists.find((known) => known === state.filters.list) ?? 'pending';
  const result = useQuery('tasks', { query: { ...state.query, list } });
  const counts = useQuery('taskCounts');
  const nameOf = useTaskTitle();
  const actions = useTaskActions(list);

  // The queue can change many times a second, so no event tells of it.
  const refresh = useEffectEvent(() => {
    if (!document.hidden) for (const query of [result, counts]) query.retry();
  });
  useEffect(() => {
    const timer = setInterval(() => refresh(), REFRESH_INTERVAL);
    return () => clearInterval(timer);
  }, []);

  const menu = (task: TaskInfo): ReactElement => (
    <TaskActions task={task} name={nameOf(task)} list={list} actions={actions} />
  );
  const columns: Column<TaskInfo>[] = [
    { key: 'name', title: t('tasks.task'), width: 240, render: (task) => <TaskName task={task} /> },
    { key: 'status', title: t('tasks.state'), width: 150, render: (task) => <TaskStatus task={task} /> },
    {
      key: 'at',
      title: t(list === 'pending' ? 'tasks.due' : 'tasks.when'),
      width: 200,
      render: (task) => <TaskTime task={task} />,
    },
    { key: 'details', title: t('activity.details'), render: (task) => <TaskDetails task={task} /> },
    { key: 'actions', title: t('tasks.actions'), width: 80, fixed: true, align: 'right', render: menu },
  ];
  const countOf = (name: TaskList): number | undefined =>
    (counts.data as Partial<Record<TaskList, number>> | undefined)?.[name];

  return (
    <PageLayout
      variant="carded"
      scroll="content"
      flush
      title={t('tasks.title')}
      subtitle={t('tasks.subtitle')}
    >
      <HeldNotice count={counts.data?.held} />
      <DataList
        name="tasks"
        label={t('tasks.title')}
        searchLabel={t('tasks.search')}
        // The choice of a list hides nothing that "Clear filters" could bring back.
        state={{ ...state, isNarrowed: !!state.search, widen: () => state.setSearch('') }}
        result={result}
        columns={columns}
        controls={
          <ToggleButtonGroup
            exclusive
            size="small"
            aria-label={t('tasks.lists')}
            value={list}
            onChange={(_event, chosen: TaskList | null) => chosen && state.setFilter('list', chosen)}
            sx={{ maxWidth: '100%', overflowX: 'auto', whiteSpace: 'nowrap', order: { xs: 1, sm: 0 } }}
          >
            {lists
              .filter((name) => name !== 'held' || countOf(name) || list === name)
              .map((name) => (
                <ToggleButton key={name} value={name} sx={{ gap: 0.75, px: 1.5 }}>
                  {t(`tasks.list.${name}`)}
                  {!!countOf(name) && (
                    <Box
                      component="span"
                      sx={{ fontWeight: 700, color: name === 'failed' ? 'error.main' : undefined }}
                    >
                      {t('tasks.count', { count: countOf(name) })}
                    </Box>
                  )}
                </ToggleButton>
              ))}
          </ToggleButtonGroup>
        }
        rowName={nameOf}
        bulkActions={
          list === 'done' || list === 'runs'
            ? undefined
            : (selected, clear) => {
                const ids = selected.map(({ id }) => id);
                return (
                  <>
                    <Button onClick={() => void actions.retry(ids).then(clear)}>
                      {t(`tasks.retry.${list}`)}
                    </Button>
                    {list === 'failed' && (
                      <Button onClick={() => void actions.retry().then(clear)}>{t('tasks.retryAll')}</Button>
                    )}
                    <Button
                      color="error"
                      onClick={() => void actions.discard(ids).then((isDone) => isDone && clear())}
                    >
                      {t('tasks.discard')}
                    </Button>
                  </>
                );
              }
        }
        renderCard={(task) => (
          <Box
            sx={{
              display: 'grid',
              gridTemplateColumns: 'minmax(0, 1fr) auto',
              gap: 0.5,
              alignItems: 'start',
            }}
          >
            <TaskName task={task} />
            {menu(task)}
            <Box
              sx={{
                gridColumn: '1 / -1',
                display: 'flex',
                alignItems: 'center',
                gap: 1,
                typography: 'caption',
              }}
            >
              <TaskStatus task={task} />
              <TaskTime task={task} />
            </Box>
            <Box sx={{ gridColumn: '1 / -1' }}>
              <TaskDetails task={task} />
            </Box>
          </Box>
        )}
        empty={<EmptyState icon={schedule} title={t(`tasks.empty.${list}`)} text={t('tasks.emptyText')} />}
      />
    </PageLayout>
  );
}

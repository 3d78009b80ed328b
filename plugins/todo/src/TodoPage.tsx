import { MainButton, PageLayout, TransferMenu, useFormats, useToday } from '@dashloom/core';
import add from 'dashloom:icon/add';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TodoEditor } from './TodoEditor';
import { TodoList } from './TodoList';
import { TodoSidebar } from './TodoSidebar';
import { useCurrentView } from './useCurrentView';
import { useTodoQuery } from './useTodoQuery';
import { useViews } from './useViews';

export default function TodoPage(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { kind, handle, todoId, addressOf } = useCurrentView();
  const view = useViews()[kind].find((candidate) => candidate.handle === handle);
  return (
    <PageLayout
      variant="carded"
      scroll="content"
      flush
      title={view && view.handle !== 'all' ? view.title : t('title')}
      subtitle={formats.date(useToday(), { weekday: 'long', month: 'long', day: 'numeric' })}
      sidebar={{ label: t('sidebar'), content: <TodoSidebar /> }}
      actions={
        <>
          <TransferMenu query={useTodoQuery().query} />
          <MainButton label={t('new')} icon={add} to={addressOf('new')} />
        </>
      }
    >
      <TodoList />
      {todoId && <TodoEditor key={todoId} todoId={todoId} />}
    </PageLayout>
  );
}

import { QueryView, useRouteAddress } from '@dashloom/core';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';
import { TodoTitle } from './TodoTitle';

/** The quick panel's section. */
export default function DueToday(): ReactElement {
  const { t } = useTranslation();
  const routeAddress = useRouteAddress();
  const result = useQuery('todos', { query: { filterHandle: 'today', status: 'open', limit: 5 } });
  return (
    <QueryView result={result} rows={2}>
      {({ items }) =>
        items.length > 0 ? (
          items.map((todo) => (
            <TodoTitle
              key={todo.id}
              todo={todo}
              to={routeAddress('filter', { filterHandle: 'today', todoId: todo.id }) ?? '/'}
            />
          ))
        ) : (
          <Typography color="textSecondary">{t('empty.today')}</Typography>
        )
      }
    </QueryView>
  );
}

import { invalid } from '@dashloom/core/api';
import type { Todo } from './generated';
import type { ViewContext } from './views';

/** Checks a to-do as it has been written. Throwing takes the write back, since a request is one transaction. */
export async function checked({ store }: ViewContext, written: Todo): Promise<Todo> {
  const { startDate, dueDate, labels: ids } = written;
  if (startDate && dueDate && dueDate < startDate)
    throw invalid({ dueDate: { code: 'beforeStart', message: 'is before the start date' } });
  for (const id of ids) await store.label.get(id);
  return written;
}

import { dateIn } from '@dashloom/core/api';
import { readICalendar, type Importer } from '@dashloom/core/transfer';
import type { PortableTodo } from './storeTodos';

const readIcs: Importer<PortableTodo> = (file, context) =>
  readICalendar(file, context, 'VTODO', (todo) => {
    /** A time in UTC says nothing of its writer's day, so the user's own counts. */
    function dayOf(name: string): string | null {
      const [time] = todo.times(name);
      return time?.instant && !time.timeZone
        ? dateIn(new Date(time.instant), context.timeZone)
        : (time?.date ?? null);
    }
    const status = todo.text('status').trim().toUpperCase();
    if (todo.text('rrule')) todo.note('repeats');
    return {
      title: todo.text('summary').trim() || todo.skip('untitled'),
      notes: todo.text('description'),
      startDate: dayOf('dtstart'),
      dueDate: dayOf('due'),
      completed: status === 'COMPLETED' || (!status && !!todo.text('completed')),
      starred: false,
      // 1 is the highest of nine, and 0 is none.
      important: /^[1-4]$/.test(todo.text('priority').trim()),
      deleted: status === 'CANCELLED',
      labels: todo
        .texts('categories')
        .map((title) => title.trim())
        .filter(Boolean),
    };
  });

export default readIcs;

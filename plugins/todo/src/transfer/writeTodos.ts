import { writeCsv, type FileData } from '@dashloom/core/api';
import type { Label, Todo } from '../api/generated';
import { ALL } from '../api/views';

export function writeTodos(todos: Todo[], labels: Label[]): FileData {
  const titles = new Map(labels.map(({ id, title }) => [id, title]));
  return writeCsv(
    'todos.csv',
    [
      'Title',
      'Notes',
      'Start Date',
      'Due Date',
      'Done',
      'Starred',
      'Priority',
      'Labels',
      'Folder',
      'Deleted',
    ],
    todos.map((todo) => [
      todo.title,
      todo.notes,
      todo.startDate,
      todo.dueDate,
      todo.completed,
      todo.starred,
      todo.important,
      todo.labels.flatMap((id) => titles.get(id) ?? []),
      todo.folder === 0 ? ALL : todo.folder,
      todo.deleted,
    ]),
  );
}

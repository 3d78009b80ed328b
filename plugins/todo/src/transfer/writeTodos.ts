import { pacedMap, writeCsvAsync, writeWorkbook, type FileData, type TableCell } from '@dashloom/core/api';
import type { Todo, TodosExportQuery } from '../api/generated';
import { ALL, todosIn, type ViewContext } from '../api/views';

async function tableOf(context: ViewContext, query: TodosExportQuery): Promise<[string[], TableCell[][]]> {
  const { store } = context;
  const { items: todos } = await store.todo.page(query, {
    where: await todosIn(context, query),
    sort: '-$created',
  });
  const titles = new Map((await store.label.find()).map(({ id, title }) => [id, title]));
  const columns: Record<string, (todo: Todo) => TableCell> = {
    Title: ({ title }) => title,
    Notes: ({ notes }) => notes,
    'Start Date': ({ startDate }) => startDate && { date: startDate },
    'Due Date': ({ dueDate }) => dueDate && { date: dueDate },
    Repeat: ({ repeat }) => repeat,
    Done: ({ completed }) => completed,
    Starred: ({ starred }) => starred,
    Priority: ({ important }) => important,
    Labels: (todo) => todo.labels.flatMap((id) => titles.get(id) ?? []),
    Folder: ({ folder }) => (folder === 0 ? ALL : folder),
    Deleted: ({ deleted }) => deleted,
    'Record ID': ({ id }) => id,
  };
  return [
    Object.keys(columns),
    await pacedMap(todos, (todo) => Object.values(columns).map((cellOf) => cellOf(todo))),
  ];
}

export const asCsv = async (context: ViewContext, query: TodosExportQuery): Promise<FileData> =>
  writeCsvAsync('todos.csv', ...(await tableOf(context, query)));

export const asWorkbook = async (context: ViewContext, query: TodosExportQuery): Promise<FileData> =>
  writeWorkbook('todos.xlsx', ...(await tableOf(context, query)));

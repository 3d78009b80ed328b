import { useConfirm } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import type { Todo, TodoPatch } from './api/generated';
import { useCalls } from './hooks';

type Changes = Omit<TodoPatch, 'id'>;

/** Each resolves to whether the change was stored. */
export interface TodoActions {
  /** With the key of a message, it says so and offers Undo. */
  change: (
    todos: Todo[],
    changes: Changes | ((todo: Todo) => Changes),
    messageKey?: string,
  ) => Promise<boolean>;
  remove: (todos: Todo[]) => Promise<boolean>;
  restore: (todos: Todo[]) => Promise<boolean>;
  deleteForGood: (todos: Todo[]) => Promise<boolean>;
}

export function useTodoActions(): TodoActions {
  const { t } = useTranslation();
  const { act, call } = useCalls();
  const confirm = useConfirm();

  const change: TodoActions['change'] = (todos, changes, messageKey) => {
    const changesTo = typeof changes === 'function' ? changes : () => changes;
    const patches = todos.map((todo) => ({ id: todo.id, ...changesTo(todo) }));
    const reversals = todos.map((todo) => ({
      id: todo.id,
      ...Object.fromEntries(
        Object.keys(changesTo(todo)).map((field) => [field, todo[field as keyof Todo] ?? null]),
      ),
    }));
    function patched(todo: Todo): Todo[] {
      const next = { ...todo, ...patches.find(({ id }) => id === todo.id) };
      // Deleting and restoring both take a to-do out of the list that it was in.
      return next.deleted === todo.deleted ? [next] : [];
    }
    return act(
      'updateTodos',
      { body: { todos: patches } },
      {
        preview: { todos: (page) => ({ ...page, items: page.items.flatMap(patched) }) },
        message: messageKey && t(messageKey, { count: todos.length }),
        undo: () => call('updateTodos', { body: { todos: reversals } }),
      },
    );
  };

  async function deleteForGood(todos: Todo[]): Promise<boolean> {
    const count = todos.length;
    const question = {
      title: t('erase.question', { count }),
      text: t('erase.warning'),
      confirmLabel: t('actions.deleteForGood'),
      destructive: true,
    };
    return (
      (await confirm(question)) &&
      act(
        'deleteTodos',
        { body: { selectedTodoIds: todos.map(({ id }) => id) } },
        { message: t('done.erased', { count }) },
      )
    );
  }

  return {
    change,
    deleteForGood,
    remove: (todos) => change(todos, { deleted: true }, 'done.deleted'),
    restore: (todos) => change(todos, { deleted: false }, 'done.restored'),
  };
}

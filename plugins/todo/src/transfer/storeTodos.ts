import { foldText } from '@dashloom/core/api';
import type { ImportHandler } from '@dashloom/core/transfer';
import { checked } from '../api/checked';
import type { Api, TodoDraft } from '../api/generated';

/** A to-do as files hold it, with its labels by title. */
export type PortableTodo = Omit<TodoDraft, 'labels'> & { labels: string[] };

const colors = ['#0d9488', '#db2777', '#65a30d', '#7c3aed', '#ea580c', '#0284c7'];

const keyOf = ({ title, notes = '', startDate = null, dueDate = null }: Omit<TodoDraft, 'labels'>): string =>
  JSON.stringify([title.trim(), notes.trim(), startDate, dueDate]);

const storeTodos: ImportHandler<Api, PortableTodo> = async (context) => {
  const { store } = context;
  const labels = await store.label.find();
  const idsByTitle = new Map(labels.map(({ id, title }) => [foldText(title), id]));
  let lastId = Math.max(0, ...labels.map(({ id }) => id));

  async function labelId(title: string): Promise<number> {
    const known = idsByTitle.get(foldText(title));
    if (known !== undefined) return known;
    const id = ++lastId;
    await store.label.insert({
      id,
      title,
      handle: `label-${id}`,
      color: colors[id % colors.length] as string,
    });
    idsByTitle.set(foldText(title), id);
    return id;
  }

  return {
    keyOf,
    isNewestFirst: true,
    storedKeys: (await store.todo.find()).map(keyOf),
    async add(todo, id) {
      const ids = new Set<number>();
      for (const title of todo.labels) ids.add(await labelId(title));
      await checked(context, await store.todo.insert({ ...todo, id, labels: [...ids] }));
    },
  };
};

export default storeTodos;

import { assertImage, foldText } from '@dashloom/core/api';
import { readEmbeddedFile, type ImportHandler } from '@dashloom/core/transfer';
import type { Api, NoteDraft } from '../api/generated';
import { named } from '../api/labels';
import { settled } from '../api/notes';

const keyOf = ({ title = '', description = '', checklist = [] }: NoteDraft): string =>
  JSON.stringify([title, description.replace(/\r*\n|\r/g, '\n'), checklist.map(({ text }) => text)]);

const storeNotes: ImportHandler<Api, NoteDraft> = async (context) => {
  const { store, now } = context;
  const labelIds = new Map((await store.label.find()).map(({ id, name }) => [foldText(name), id]));

  async function storeImage(embedded: string): Promise<string> {
    const file = readEmbeddedFile(embedded);
    assertImage(file);
    return (await store.blobs.put(file)).id;
  }

  return {
    keyOf,
    isNewestFirst: true,
    storedKeys: (await store.note.find()).map(keyOf),
    async add({ labels: names = [], image, ...note }, id) {
      for (const name of names)
        if (!labelIds.has(foldText(name)))
          labelIds.set(foldText(name), (await store.label.insert(await named(store, { name }))).id);
      const labels = [...new Set(names.map((name) => labelIds.get(foldText(name)) as string))];
      const draft = await settled(context, {
        ...note,
        id,
        labels,
        image: image ? await storeImage(image) : null,
      });
      // An old reminder has had its day, and a hundred of them must not all fire now.
      await store.note.insert({ ...draft, reminded: Date.parse(note.reminder ?? '') <= now.getTime() });
    },
  };
};

export default storeNotes;

import { foldText, unlessMissing } from '@dashloom/core/api';
import { readEmbeddedFile, type ImportHandler } from '@dashloom/core/transfer';
import { bookOf, groupsOf } from '../api/books';
import { completed, emailsOf, fullNameOf, phonesOf, valuesOf } from '../api/details';
import type { Api } from '../api/generated';
import { assertPhoto } from '../api/photos';
import type { PortableContact } from './PortableContact';

/** Namesakes are different people unless their company, addresses and numbers agree too. */
function keyOf(contact: PortableContact): string {
  const numbers = valuesOf(phonesOf(contact)).map((phone) => foldText(phone).replace(/\D/g, ''));
  const names = [fullNameOf(contact) || contact.nickname, contact.company].map((name = '') =>
    foldText(name.trim()),
  );
  return JSON.stringify([names, valuesOf(emailsOf(contact)).map(foldText).toSorted(), numbers.toSorted()]);
}

const storeContacts: ImportHandler<Api, PortableContact> = async (context) => {
  const { store, today } = context;
  const book = bookOf(context);
  const groupIds = new Map((await groupsOf(context).find()).map(({ id, name }) => [foldText(name), id]));

  async function idsOf(names: string[]): Promise<string[]> {
    for (const name of names)
      if (!groupIds.has(foldText(name)))
        groupIds.set(foldText(name), (await groupsOf(context).insert({ name })).id);
    return [...new Set(names.map((name) => groupIds.get(foldText(name)) as string))];
  }

  async function storePhoto(embedded: string): Promise<string> {
    const file = readEmbeddedFile(embedded);
    assertPhoto(file);
    return (await store.blobs.put(file)).id;
  }

  return {
    keyOf,
    storedKeys: (await book.find()).map(keyOf),
    async add({ starred, groups = [], avatar, ...fields }, id) {
      const contact = completed({ ...fields, id, copiedToTeam: false }, today, valuesOf(emailsOf(fields)));
      await book.insert({
        ...contact,
        groups: await idsOf(groups),
        avatar: avatar ? await storePhoto(avatar) : null,
      });
      // A mark outlives its contact, so one that was deleted and is imported again may have it still.
      if (starred && !(await unlessMissing(store.mark.get(id)))) await store.mark.insert({ id, starred });
    },
  };
};

export default storeContacts;

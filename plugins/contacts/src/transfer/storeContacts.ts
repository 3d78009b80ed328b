import { foldText, pacedMap, unlessMissing, type FileData } from '@dashloom/core/api';
import {
  changesBetween,
  readEmbeddedFile,
  type ImportHandler,
  type ImportMatch,
} from '@dashloom/core/transfer';
import { bookOf, groupsOf, stillPrivate } from '../api/books';
import { completed, fullNameOf, valuesOf } from '../api/details';
import type { Api, Contact } from '../api/generated';
import { emailsOf, entriesOf, phonesOf } from '../api/lists';
import { starredIds } from '../api/marks';
import { assertPhoto } from '../api/photos';
import { changesTo, photoChanges } from './changesTo';
import { ContactFinder, plainText } from './ContactFinder';
import { GroupNames } from './GroupNames';
import { mergeContact } from './mergeContact';
import type { ImportedContact, PortableContact } from './PortableContact';

/** Namesakes are different people unless their company, addresses and numbers agree too. */
function keyOf(contact: PortableContact): string {
  const numbers = valuesOf(phonesOf(contact)).map((phone) => foldText(phone).replace(/\D/g, ''));
  const names = [fullNameOf(contact) || contact.nickname, contact.company].map((name = '') =>
    foldText(name.trim()),
  );
  const more = [contact.suffix, ...valuesOf(entriesOf(contact, 'addresses'))].map(plainText).filter(Boolean);
  return JSON.stringify([
    names,
    valuesOf(emailsOf(contact)).map(foldText).toSorted(),
    numbers.toSorted(),
    ...more.toSorted(),
  ]);
}

function photoIn({ avatar }: PortableContact): FileData | undefined {
  const file = avatar ? readEmbeddedFile(avatar) : undefined;
  if (file) assertPhoto(file);
  return file;
}

const storeContacts: ImportHandler<Api, ImportedContact> = async (context) => {
  const { store, today, options } = context;
  const book = bookOf(context);
  const groups = new GroupNames(groupsOf(context), await groupsOf(context).find());
  const stars = new Set(await starredIds(context));
  const stored = await book.find();
  const finder = new ContactFinder();
  await pacedMap(stored, (contact) => finder.put(contact));
  // An export of these comes back to them, and not to the team.
  const privates = options.shared ? await store.contact.find({ where: stillPrivate }) : [];
  await pacedMap(privates, (contact) => finder.put(contact, true));
  const privateIds = new Set(privates.map(({ id }) => id));

  const photoId = async (photo?: FileData): Promise<string | null> =>
    photo ? (await store.blobs.put(photo)).id : null;

  async function setStar(id: string, starred: boolean): Promise<void> {
    const mark = await unlessMissing(store.mark.get(id));
    await (mark ? store.mark.update(id, { starred }) : store.mark.insert({ id, starred }));
    stars[starred ? 'add' : 'delete'](id);
  }

  async function matchOf(contact: Contact, record: ImportedContact, isById: boolean): Promise<ImportMatch> {
    const { id, avatar } = contact;
    const isPrivate = privateIds.has(id);
    const gives = (field: string): boolean => !!record.given?.fields.includes(field);
    const after = completed(mergeContact(contact, record, isById), today, contact);
    const photo = photoIn(record);
    const ofPhoto = gives('avatar')
      ? photoChanges(avatar ? await store.blobs.get(avatar) : undefined, photo)
      : [];
    // The groups in use are the team's, of which a private contact is in none.
    const ofGroups = gives('groups') && !isPrivate ? groups.changes(contact.groups, record.groups ?? []) : [];
    const ofStar = gives('starred')
      ? changesBetween({ starred: stars.has(id) }, { starred: !!record.starred })
      : [];
    const ofFields = changesTo(contact, after);
    return {
      changes: [...ofFields, ...ofGroups, ...ofPhoto, ...ofStar],
      async update() {
        if (ofStar.length > 0) await setStar(id, !!record.starred);
        if (ofGroups.length > 0) after.groups = await groups.idsOf(record.groups ?? []);
        if (ofPhoto.length > 0) after.avatar = await photoId(photo);
        if (ofFields.length + ofGroups.length + ofPhoto.length > 0)
          finder.put(await (isPrivate ? store.contact : book).update(id, after), isPrivate);
      },
    };
  }

  return {
    keyOf,
    storedKeys: await pacedMap(stored, keyOf),
    match(record) {
      const { contact, isById = false } = finder.find(record) ?? {};
      if (!contact) return undefined;
      finder.claim(contact, record);
      return matchOf(contact, record, isById);
    },
    async add(record, id) {
      const { starred, uid = record.id } = record;
      // A spread that adds fields takes Node 20 ten times as long.
      const draft = Object.assign({}, record, {
        starred: undefined,
        given: undefined,
        uid: uid || undefined,
        id,
        copiedToTeam: false,
        groups: await groups.idsOf(record.groups ?? []),
        avatar: await photoId(photoIn(record)),
      });
      const added = await book.insert(draft);
      finder.put(added);
      finder.claim(added, record);
      // A mark outlives its contact, so one that was deleted and is imported again may have it still.
      if (starred && !(await unlessMissing(store.mark.get(id)))) await setStar(id, true);
    },
  };
};

export default storeContacts;

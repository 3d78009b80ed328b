// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export type Ids = string[];

export interface OneContact {
  contactId: string;
}

export interface SomeContacts {
  contactIds: Ids;
}

export interface OneGroup {
  groupId: string;
}

export interface Members {
  groupId: string;
  contactIds: Ids;
}

export interface Recipient {
  name: string;
  email: string;
  /**
   * A photo's id.
   */
  avatar?: string;
}

export interface ContactsQuery extends core.ListQuery {
  id?: string;
  groupId?: string;
  /**
   * Whose alphabet to sort by, as a BCP 47 tag. English by default.
   */
  language?: string;
}

export interface ContactQuery {
  contactId: string;
}

export interface UserReply {
  id: string;
  name: string;
  avatar: string;
  starred: Ids;
  frequentContacts: Ids;
  groups: {
    id: string;
    name: string;
    contactIds: Ids;
  }[];
}

export interface OverviewReply {
  starred: Ids;
  groups: Group[];
  counts: {
    [k: string]: number;
  };
}

export interface DuplicatesQuery {
  name?: string;
  emails?: string[];
  phones?: string[];
  exceptId?: string;
}

export type DuplicatesReply = Contact[];

export interface RecipientsQuery {
  q: string;
}

export type RecipientsReply = Recipient[];

export interface AddContactBody {
  newContact: ContactDraft;
  starred?: boolean;
}

export interface UpdateContactBody {
  contact: ContactPatch;
}

export interface RecordUseBody {
  contactId: string;
  kind: 'open' | 'reach';
}

export interface ExportVcardQuery {
  id?: string;
  groupId?: string;
  language?: string;
  q?: string;
  sort?: string;
}

export interface ExportCsvQuery {
  id?: string;
  groupId?: string;
  language?: string;
  q?: string;
  sort?: string;
}

export interface UploadPhotoReply {
  id: string;
}

export interface PhotoQuery {
  id: string;
}

export interface Contact {
  id: string;
  name: string;
  lastName: string;
  /**
   * From an import, where a name has more to it than a first and a last. Changing either drops it.
   */
  fullName?: string;
  avatar: string | null;
  nickname: string;
  company: string;
  jobTitle: string;
  email: string;
  phone: string;
  /**
   * @maxItems 50
   */
  otherEmails: {
    label?: string;
    value: string;
  }[];
  /**
   * @maxItems 50
   */
  otherPhones: {
    label?: string;
    value: string;
  }[];
  address: string;
  /**
   * YYYY-MM-DD, --MM-DD where the year is not known, or empty.
   */
  birthday: string;
  notes: string;
  /**
   * Ids of groups. One that names a removed group is ignored.
   */
  groups: string[];
  /**
   * Set on every write: the full name, or what stands in for it.
   */
  displayName: string;
  /**
   * Set on every write: the name, addresses and numbers, in the form in which they are compared.
   */
  matchKeys: string[];
  /**
   * On a user's own contact: the team's book has its copy, which shows in its place while the book is shared.
   */
  copiedToTeam: boolean;
  version: number;
}

export type ContactDraft = Pick<Contact, never> & Partial<Contact>;

export type ContactPatch = Pick<Contact, 'id'> & Partial<Contact>;

export type TeamContact = Contact;

export type TeamContactDraft = Pick<TeamContact, never> & Partial<TeamContact>;

export type TeamContactPatch = Pick<TeamContact, 'id'> & Partial<TeamContact>;

export interface Group {
  id: string;
  name: string;
  version: number;
}

export type GroupDraft = Pick<Group, 'name'> & Partial<Group>;

export type GroupPatch = Pick<Group, 'id'> & Partial<Group>;

export interface TeamGroup {
  id: string;
  name: string;
  version: number;
}

export type TeamGroupDraft = Pick<TeamGroup, 'name'> & Partial<TeamGroup>;

export type TeamGroupPatch = Pick<TeamGroup, 'id'> & Partial<TeamGroup>;

/**
 * What is personal about a contact, under that contact's id.
 */
export interface Mark {
  id: string;
  starred: boolean;
  lastUsed?: string;
  uses: {
    kind: 'open' | 'reach';
    time: string;
  }[];
  version: number;
}

export type MarkDraft = Pick<Mark, never> & Partial<Mark>;

export type MarkPatch = Pick<Mark, 'id'> & Partial<Mark>;

export interface Options {
  /**
   * One address book for the whole team, in place of one for each user. Stars and frequent contacts stay personal.
   */
  shared: boolean;
  /**
   * Rows on a page, until the user chooses another number.
   */
  pageSize: number;
}

export interface Api {
  endpoints: {
    contacts: { query: ContactsQuery; body: undefined; reply: core.Page<Contact> };
    contact: { query: ContactQuery; body: undefined; reply: Contact };
    user: { query: undefined; body: undefined; reply: UserReply };
    overview: { query: undefined; body: undefined; reply: OverviewReply };
    duplicates: { query: DuplicatesQuery; body: undefined; reply: DuplicatesReply };
    recipients: { query: RecipientsQuery; body: undefined; reply: RecipientsReply };
    addContact: { query: undefined; body: AddContactBody; reply: Contact };
    updateContact: { query: undefined; body: UpdateContactBody; reply: Contact };
    removeContact: { query: undefined; body: OneContact; reply: void };
    removeContacts: { query: undefined; body: SomeContacts; reply: void };
    restoreContacts: { query: undefined; body: SomeContacts; reply: void };
    shareContacts: { query: undefined; body: SomeContacts; reply: void };
    toggleStarredContact: { query: undefined; body: OneContact; reply: void };
    toggleStarredContacts: { query: undefined; body: SomeContacts; reply: void };
    setContactsStarred: { query: undefined; body: SomeContacts; reply: void };
    setContactsUnstarred: { query: undefined; body: SomeContacts; reply: void };
    recordUse: { query: undefined; body: RecordUseBody; reply: void };
    addGroup: { query: undefined; body: GroupDraft; reply: Group };
    updateGroup: { query: undefined; body: GroupPatch; reply: Group };
    removeGroup: { query: undefined; body: OneGroup; reply: void };
    restoreGroup: { query: undefined; body: OneGroup; reply: void };
    addToGroup: { query: undefined; body: Members; reply: void };
    removeFromGroup: { query: undefined; body: Members; reply: void };
    exportVcard: { query: ExportVcardQuery; body: undefined; reply: core.FileData };
    exportCsv: { query: ExportCsvQuery; body: undefined; reply: core.FileData };
    uploadPhoto: { query: undefined; body: core.FileData; reply: UploadPhotoReply };
    photo: { query: PhotoQuery; body: undefined; reply: core.FileData };
  };
  models: {
    contact: { record: Contact; draft: ContactDraft };
    teamContact: { record: TeamContact; draft: TeamContactDraft };
    group: { record: Group; draft: GroupDraft };
    teamGroup: { record: TeamGroup; draft: TeamGroupDraft };
    mark: { record: Mark; draft: MarkDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;

// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export type MailIds = string[];

export interface Address {
  name: string;
  email: string;
  avatar?: string;
}

/**
 * @maxItems 100
 */
export type Addresses = Address[];

export interface Attachment {
  id: string;
  type: string;
  fileName: string;
  size: number;
  /**
   * Only in replies. It needs the caller's token.
   */
  url?: string;
  /**
   * Only in replies: the url of an image, or else empty.
   */
  preview?: string;
}

/**
 * The last attempt to send a mail. Only its sender's copy has one.
 */
export interface Delivery {
  state: 'sending' | 'sent' | 'failed' | 'unconfirmed' | 'demo';
  startedAt: string;
  /**
   * The addresses that have the mail, in lower case. A retry leaves them out.
   */
  reached: string[];
  reason?: string;
}

/**
 * A folder or a filter.
 */
export interface View {
  id: number;
  handle: string;
  title: string;
  translate: string;
  icon: string;
}

export interface MailsQuery extends core.ListQuery {
  labelHandle?: string;
  filterHandle?: string;
  folderHandle?: string;
  only?: 'unread' | 'attachments';
  /**
   * Ignores the label, filter and folder.
   */
  everywhere?: boolean;
  /**
   * Leaves out what is in Spam or Trash.
   */
  skipDiscarded?: boolean;
}

export interface MailQuery {
  mailId: string;
}

export interface UnreadCountReply {
  count: number;
}

export interface ViewCountsReply {
  [k: string]: number;
}

export type FoldersReply = View[];

export type FiltersReply = View[];

export type LabelsQuery = core.ListQuery;

export interface UpdateMailsBody {
  mails: MailPatch[];
}

export interface SetFolderBody {
  selectedMailIds: MailIds;
  folderId: number;
}

export interface ToggleLabelBody {
  selectedMailIds: MailIds;
  labelId: number;
}

export interface DeleteMailsBody {
  selectedMailIds: MailIds;
}

export interface SaveDraftBody {
  id: string;
  version?: number;
  /**
   * The draft that a new one was split from. Those whom it has reached count as reached.
   */
  copyOf?: string;
  to?: Addresses;
  cc?: Addresses;
  bcc?: Addresses;
  subject?: string;
  message?: string;
  quote?: string;
  attachments?: Attachment[];
}

export interface SendMailBody {
  mailId: string;
}

export interface SuggestionsQuery {
  q: string;
}

export type SuggestionsReply = Address[];

export interface AttachmentQuery {
  id: string;
}

export interface RemoveLabelBody {
  labelId: number;
}

export interface RestoreLabelBody {
  selectedMailIds: MailIds;
  labelId: number;
}

export interface ExportMailsQuery {
  labelHandle?: string;
  filterHandle?: string;
  folderHandle?: string;
  only?: 'unread' | 'attachments';
  everywhere?: boolean;
  skipDiscarded?: boolean;
  q?: string;
  sort?: string;
}

export interface Mail {
  id: string;
  from: Address;
  to: Addresses;
  cc: Addresses;
  bcc: Addresses;
  subject: string;
  /**
   * HTML, to be sanitised where it is shown.
   */
  message: string;
  /**
   * The HTML that a draft answers or forwards. Sending appends it to the message.
   */
  quote: string;
  /**
   * Derived: the message without markup.
   */
  text: string;
  /**
   * An ISO 8601 instant in UTC.
   */
  time: string;
  read: boolean;
  starred: boolean;
  important: boolean;
  /**
   * It is the user's own, and has not reached everyone yet.
   */
  draft: boolean;
  hasAttachments: boolean;
  attachments: Attachment[];
  labels: number[];
  folder: number;
  delivery?: Delivery;
  version: number;
}

export type MailDraft = Pick<Mail, 'from' | 'time'> & Partial<Mail>;

export type MailPatch = Pick<Mail, 'id'> & Partial<Mail>;

export interface Label {
  id: number;
  /**
   * Its part of the address. It comes from the first title, and stays.
   */
  handle: string;
  title: string;
  color: string;
  version: number;
}

export type LabelDraft = Pick<Label, 'title' | 'color'> & Partial<Label>;

export type LabelPatch = Pick<Label, 'id'> & Partial<Label>;

export interface Options {
  /**
   * Messages on a page.
   */
  pageSize: number;
  /**
   * The most that the attachments of one message may weigh together.
   */
  attachmentMegabytes: number;
}

export interface Api {
  endpoints: {
    mails: { query: MailsQuery; body: undefined; reply: core.Page<Mail> };
    mail: { query: MailQuery; body: undefined; reply: Mail };
    unreadCount: { query: undefined; body: undefined; reply: UnreadCountReply };
    viewCounts: { query: undefined; body: undefined; reply: ViewCountsReply };
    folders: { query: undefined; body: undefined; reply: FoldersReply };
    filters: { query: undefined; body: undefined; reply: FiltersReply };
    labels: { query: LabelsQuery; body: undefined; reply: core.Page<Label> };
    updateMail: { query: undefined; body: MailPatch; reply: Mail };
    updateMails: { query: undefined; body: UpdateMailsBody; reply: void };
    setFolder: { query: undefined; body: SetFolderBody; reply: void };
    toggleLabel: { query: undefined; body: ToggleLabelBody; reply: void };
    deleteMails: { query: undefined; body: DeleteMailsBody; reply: void };
    emptyTrash: { query: undefined; body: undefined; reply: void };
    saveDraft: { query: undefined; body: SaveDraftBody; reply: Mail };
    sendMail: { query: undefined; body: SendMailBody; reply: Mail };
    suggestions: { query: SuggestionsQuery; body: undefined; reply: SuggestionsReply };
    uploadAttachment: { query: undefined; body: core.FileData; reply: Attachment };
    attachment: { query: AttachmentQuery; body: undefined; reply: core.FileData };
    addLabel: { query: undefined; body: LabelDraft; reply: Label };
    updateLabel: { query: undefined; body: LabelPatch; reply: Label };
    removeLabel: { query: undefined; body: RemoveLabelBody; reply: MailIds };
    restoreLabel: { query: undefined; body: RestoreLabelBody; reply: void };
    exportMails: { query: ExportMailsQuery; body: undefined; reply: core.FileData };
  };
  models: {
    mail: { record: Mail; draft: MailDraft };
    label: { record: Label; draft: LabelDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;

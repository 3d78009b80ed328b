// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export type Status = 'online' | 'away' | 'do-not-disturb' | 'offline';

/**
 * A message, under the id that its sender chose.
 */
export interface Line {
  id: string;
  number: number;
  who: string;
  message: string;
  time: string;
}

export interface Contact {
  id: string;
  name: string;
  avatar: string;
  status: Status;
  mood: string;
  unread: number;
  isSample: boolean;
  messageCount: number;
  lastMessage?: {
    who: string;
    message: string;
    time: string;
  };
}

export interface ChatEntry {
  chatId: string;
  contactId: string;
  lastMessageTime: string | null;
}

export interface ChatUser {
  id: string;
  name: string;
  avatar: string;
  status: Status;
  mood: string;
  chatList: ChatEntry[];
  version: number;
}

export type ContactsQuery = core.ListQuery;

export type ChatsQuery = core.ListQuery;

export interface ContactQuery {
  contactId?: string;
  chatId?: string;
}

export interface MessagesQuery extends core.ListQuery {
  contactId: string;
  before?: number;
}

export type SearchMessagesQuery = core.ListQuery;

export interface SearchMessagesReply {
  contact: Contact;
  line: Line;
}

export interface UnreadCountReply {
  count: number;
}

export interface GetChatQuery {
  contactId: string;
  userId?: string;
}

export interface GetChatReply {
  chat: {
    id: string;
    dialog: Line[];
  };
  userChatData: ChatEntry;
}

export interface ProfileReply {
  id: string;
  name: string;
  avatar: string;
  status: Status;
  mood: string;
  version: number;
}

export interface UpdateUserBody {
  status?: Status;
  mood?: string;
  version?: number;
}

export interface SendMessageBody {
  chatId?: string;
  contactId?: string;
  message: {
    id?: string;
    message: string;
  };
}

export interface SendMessageReply {
  message: Line;
  userChatData: ChatEntry;
}

export interface MarkReadBody {
  contactId: string;
  number: number;
}

export interface Chat {
  id: string;
  members: string[];
  messageCount: number;
  /**
   * With the text cut short, for lists.
   */
  lastMessage?: {
    who: string;
    message: string;
    time: string;
  };
  version: number;
}

export type ChatDraft = Pick<Chat, 'members'> & Partial<Chat>;

export type ChatPatch = Pick<Chat, 'id'> & Partial<Chat>;

export interface Message {
  id: string;
  chatId: string;
  /**
   * The id that its sender chose.
   */
  clientId: string;
  /**
   * Its place in the chat, from 1 and without gaps.
   */
  number: number;
  who: string;
  /**
   * As it was at the time, for the palette's hits.
   */
  senderName: string;
  message: string;
  time: string;
  version: number;
}

export type MessageDraft = Pick<Message, 'chatId' | 'clientId' | 'number' | 'who' | 'senderName' | 'message' | 'time'> & Partial<Message>;

export type MessagePatch = Pick<Message, 'id'> & Partial<Message>;

/**
 * How far a user has read the chat with the same id.
 */
export interface ReadMark {
  id: string;
  number: number;
  version: number;
}

export type ReadMarkDraft = Pick<ReadMark, 'number'> & Partial<ReadMark>;

export type ReadMarkPatch = Pick<ReadMark, 'id'> & Partial<ReadMark>;

/**
 * What the person with the same id shows to the others.
 */
export interface Profile {
  id: string;
  status: 'online' | 'away' | 'do-not-disturb' | 'offline';
  mood: string;
  version: number;
}

export type ProfileDraft = Pick<Profile, never> & Partial<Profile>;

export type ProfilePatch = Pick<Profile, 'id'> & Partial<Profile>;

/**
 * A contact from the sample data, who has no account.
 */
export interface SamplePerson {
  id: string;
  name: string;
  version: number;
}

export type SamplePersonDraft = Pick<SamplePerson, 'name'> & Partial<SamplePerson>;

export type SamplePersonPatch = Pick<SamplePerson, 'id'> & Partial<SamplePerson>;

export interface Options {
  /**
   * Messages or people that load at a time.
   */
  pageSize: number;
}

export interface Api {
  endpoints: {
    contacts: { query: ContactsQuery; body: undefined; reply: core.Page<Contact> };
    chats: { query: ChatsQuery; body: undefined; reply: core.Page<Contact> };
    contact: { query: ContactQuery; body: undefined; reply: Contact };
    messages: { query: MessagesQuery; body: undefined; reply: core.Page<Line> };
    searchMessages: { query: SearchMessagesQuery; body: undefined; reply: core.Page<SearchMessagesReply> };
    unreadCount: { query: undefined; body: undefined; reply: UnreadCountReply };
    getChat: { query: GetChatQuery; body: undefined; reply: GetChatReply };
    user: { query: undefined; body: undefined; reply: ChatUser };
    profile: { query: undefined; body: undefined; reply: ProfileReply };
    updateUser: { query: undefined; body: UpdateUserBody; reply: ChatUser };
    sendMessage: { query: undefined; body: SendMessageBody; reply: SendMessageReply };
    markRead: { query: undefined; body: MarkReadBody; reply: void };
  };
  models: {
    chat: { record: Chat; draft: ChatDraft };
    message: { record: Message; draft: MessageDraft };
    readMark: { record: ReadMark; draft: ReadMarkDraft };
    profile: { record: Profile; draft: ProfileDraft };
    samplePerson: { record: SamplePerson; draft: SamplePersonDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;

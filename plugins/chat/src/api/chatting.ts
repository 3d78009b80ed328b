import { invalid, type ApiError } from '@dashloom/core/api';
import {
  append,
  findChat,
  openChat,
  partnerIn,
  personOf,
  readMarks,
  readUpTo,
  toEntry,
  toLine,
  type ChatContext,
} from './conversations';
import type { Chat, ChatUser, Contact, Handler } from './generated';
import { partnersIn, toContacts } from './toContacts';

const LATEST_FIRST = '-lastMessage.time,-$created';

const nobodyNamed = (): ApiError =>
  invalid({ contactId: { code: 'required', message: 'or chatId is required' } });

export const contacts: Handler<'contacts'> = async (context) => {
  const {
    store,
    people,
    user,
    query: { q, limit, offset = 0 },
  } = context;
  const others = { search: q, except: user.id };
  const accounts = await people.list({ ...others, limit, offset });
  const accountCount = await people.count(others);
  const samples = await store.samplePerson.find({
    search: q,
    sort: 'name',
    limit: limit && limit - accounts.length,
    offset: Math.max(0, offset - accountCount),
  });
  return {
    items: await toContacts(context, [...accounts, ...samples.map((sample) => ({ ...sample, avatar: '' }))]),
    total: accountCount + (await store.samplePerson.count({ search: q })),
  };
};

export const chats: Handler<'chats'> = async (context) => {
  const { limit, offset } = context.query;
  const page = await context.store.chat.page(
    { limit, offset },
    { where: { messageCount: { gt: 0 } }, sort: LATEST_FIRST },
  );
  return { ...page, items: await partnersIn(context, page.items) };
};

export const contact: Handler<'contact'> = async (context) => {
  const { chatId, contactId } = context.query;
  const id = chatId ? partnerIn(await context.store.chat.get(chatId), context.user) : contactId;
  if (!id) throw nobodyNamed();
  return (await toContacts(context, [await personOf(context, id)]))[0] as Contact;
};

export const messages: Handler<'messages'> = async (context) => {
  const { contactId, before, ...list } = context.query;
  await personOf(context, contactId);
  const chat = await findChat(context, contactId);
  if (!chat) return { items: [], total: 0 };
  const { q: search, sort, limit, offset } = list;
  const where = { chatId: chat.id, number: { lt: before } };
  const { message } = context.store;
  const items = await message.find({ where, search, sort: [sort, '-number'].join(), limit, offset });
  // Messages are numbered from 1, and none is ever removed.
  const numbered = Math.max(0, Math.min(chat.messageCount, (before ?? Infinity) - 1));
  return { items: items.map(toLine), total: search ? await message.count({ where, search }) : numbered };
};

export const searchMessages: Handler<'searchMessages'> = async (context) => {
  const { store, query } = context;
  const page = await store.message.page(query, { sort: '-time,-number' });
  const found = await store.chat.find({ where: { id: { in: page.items.map(({ chatId }) => chatId) } } });
  const partners = await partnersIn(context, found);
  const items = page.items.map((message) => ({
    contact: partners[found.findIndex(({ id }) => id === message.chatId)] as Contact,
    line: toLine(message),
  }));
  return { ...page, items };
};

export const getChat: Handler<'getChat'> = async (context) => {
  const chat = await openChat(context, context.query.contactId);
  // A mark, even at nothing, is what puts an empty chat on the caller's list.
  await readUpTo(context, chat, 0);
  const dialog = await context.store.message.find({ where: { chatId: chat.id }, sort: 'number' });
  return { chat: { id: chat.id, dialog: dialog.map(toLine) }, userChatData: toEntry(chat, context.user) };
};

export async function profile({
  store,
  user: { id, name, avatar },
}: ChatContext): Promise<Omit<ChatUser, 'chatList'>> {
  const { status, mood, version } = await store.profile.get(id);
  return { id, name, avatar, status, mood, version };
}

async function chatUser(context: ChatContext): Promise<ChatUser> {
  const all = await context.store.chat.find({ sort: LATEST_FIRST });
  const marks = await readMarks(context, all);
  // Nobody learns that someone has opened a chat with them and written nothing.
  const known = all.filter(({ id, messageCount }) => messageCount > 0 || marks.has(id));
  return { ...(await profile(context)), chatList: known.map((chat) => toEntry(chat, context.user)) };
}

export { chatUser as user };

export const updateUser: Handler<'updateUser'> = async (context) => {
  const { status, mood, version } = context.body;
  await context.store.profile.update(context.user.id, { status, mood: mood?.trim(), version });
  return chatUser(context);
};

function addressedChat(context: ChatContext, chatId?: string, contactId?: string): Promise<Chat> {
  if (chatId) return context.store.chat.get(chatId);
  if (contactId) return openChat(context, contactId);
  throw nobodyNamed();
}

export const sendMessage: Handler<'sendMessage'> = async (context) => {
  const { user, now, body } = context;
  const { id, message } = body.message;
  const addressed = await addressedChat(context, body.chatId, body.contactId);
  const { chat, stored } = await append(context, addressed, { id, message, sender: user, time: now });
  await readUpTo(context, chat, stored.number);
  return { message: toLine(stored), userChatData: toEntry(chat, user) };
};

export const markRead: Handler<'markRead'> = async (context) => {
  const chat = await findChat(context, context.body.contactId);
  if (chat) await readUpTo(context, chat, context.body.number);
};

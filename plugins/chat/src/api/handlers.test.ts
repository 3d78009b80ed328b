import { testPlugin, type TestClient, type TestOptions } from '@dashloom/core/testing';
import { describe, expect, it } from 'vitest';
import type { Api } from './generated';

type Client = TestClient<Api>;

const start = (options: TestOptions<Api> = {}) =>
  testPlugin<Api>(new URL('../../plugin.json', import.meta.url), { samples: false, ...options });

const send = (client: Client, contactId: string, message: string, id?: string) =>
  client.call('sendMessage', { body: { contactId, message: { id, message } } });
const texts = async (client: Client, contactId: string, query = {}) =>
  (await client.call('messages', { query: { contactId, ...query } })).items.map(({ message }) => message);
const unread = async (client: Client) => (await client.call('unreadCount')).count;
const get = async (client: Client, path: string) => (await client.fetch(`/api/${path}`)).json();
const post = (client: Client, path: string, body: object) =>
  client.fetch(`/api/chat/${path}`, { method: 'POST', body: JSON.stringify(body) });

describe('plain calls', () => {
  it('open an empty chat, send as the caller at the present time, and merge the user', async () => {
    const now = new Date();
    const time = now.toISOString();
    const { admin, staff } = await start({ now: () => now });
    expect(await get(admin, 'chat/contacts')).toEqual([
      {
        id: 'staff',
        name: 'Çağrı Işık',
        avatar: '',
        status: 'offline',
        mood: '',
        unread: 0,
        isSample: false,
        messageCount: 0,
      },
    ]);

    const opened = await get(admin, 'chat/get-chat?contactId=staff&userId=guest');
    const chatId = opened.chat.id;
    expect(opened).toEqual({
      chat: { id: chatId, dialog: [] },
      userChatData: { chatId, contactId: 'staff', lastMessageTime: null },
    });
    expect((await get(admin, 'chat/user')).chatList).toEqual([opened.userChatData]);
    expect((await get(staff, 'chat/user')).chatList).toEqual([]);

    const message = { who: 'staff', message: 'Hello', time: '2001-01-01T00:00:00Z' };
    expect(
      await (await post(admin, 'send-message', { chatId, contactId: 'staff', message })).json(),
    ).toMatchObject({
      message: { who: 'admin', message: 'Hello', time },
      userChatData: { chatId, contactId: 'staff', lastMessageTime: time },
    });
    expect((await get(staff, 'chat/get-chat?contactId=admin')).chat).toMatchObject({
      id: chatId,
      dialog: [{ who: 'admin' }],
    });

    await post(admin, 'user/data', { mood: 'Busy' });
    await post(admin, 'user/data', { id: 'staff', name: 'Else', status: 'away', chatList: [] });
    const shown = { id: 'admin', name: 'Amara Okafor', status: 'away', mood: 'Busy' };
    expect(await get(admin, 'chat/user')).toMatchObject({ ...shown, chatList: [{ chatId }] });
    expect(await get(staff, 'chat/contacts')).toMatchObject([{ ...shown, unread: 1 }]);
    expect((await staff.call('profile')).status).toBe('online');
    expect((await post(admin, 'user/data', { mood: 'Stale', version: 1 })).status).toBe(409);
  });

  it('refuse what makes no sense', async () => {
    const { admin } = await start();
    for (const [body, status] of [
      [{ contactId: 'staff', message: { message: ' \n' } }, 400],
      [{ contactId: 'staff', message: { message: 'x'.repeat(10_001) } }, 400],
      [{ contactId: 'staff', message: { id: 'a:b', message: 'Hi' } }, 400],
      [{ contactId: 'admin', message: { message: 'Hi' } }, 400],
      [{ message: { message: 'Hi' } }, 400],
      [{ contactId: 'nobody', message: { message: 'Hi' } }, 404],
    ] as const)
      expect((await post(admin, 'send-message', body)).status, JSON.stringify(body).slice(0, 80)).toBe(
        status,
      );
    expect((await post(admin, 'user/data', { status: 'asleep' })).status).toBe(400);
    for (const path of ['get-chat', 'messages', 'contact'])
      expect((await admin.fetch(`/api/chat/${path}?contactId=nobody`)).status, path).toBe(404);
    expect((await admin.call('user')).chatList).toEqual([]);
  });
});

describe('messages', () => {
  it('are stored once however often they are sent, in one chat though both start at once', async () => {
    const { admin, staff } = await start();
    const [first, again, answer] = await Promise.all([
      send(admin, 'staff', 'One', 'a'),
      send(admin, 'staff', 'One', 'a'),
      send(staff, 'admin', 'Two', 'a'),
    ]);
    expect(again.message).toEqual(first.message);
    expect(answer.userChatData.chatId).toBe(first.userChatData.chatId);
    expect((await texts(admin, 'staff')).toSorted()).toEqual(['One', 'Two']);
  });

  it('page backwards from a number, and count as unread until a mark that never moves back', async () => {
    const { admin, staff } = await start();
    for (let number = 1; number <= 11; number++) await send(admin, 'staff', `m${number}`);
    expect(await texts(staff, 'admin', { limit: 3 })).toEqual(['m11', 'm10', 'm9']);
    expect(await texts(staff, 'admin', { limit: 3, before: 3 })).toEqual(['m2', 'm1']);
    expect([await unread(admin), await unread(staff)]).toEqual([0, 11]);
    for (const [number, left] of [
      [8, 3],
      [2, 3],
      [99, 0],
    ] as const) {
      await staff.call('markRead', { body: { contactId: 'admin', number } });
      expect(await unread(staff)).toBe(left);
    }
    await send(admin, 'staff', 'Later');
    expect(await unread(staff)).toBe(1);
    await send(staff, 'admin', 'An answer');
    expect([await unread(admin), await unread(staff)]).toEqual([1, 0]);
  });

  it('are found by their two members, and do not exist for anyone else', async () => {
    const { admin, staff, guest } = await start();
    const { chatId } = (await send(staff, 'guest', 'İstanbul كِتاب', 'a')).userChatData;
    for (const q of ['istanbul', 'كتاب']) {
      expect((await guest.call('searchMessages', { query: { q } })).items).toMatchObject([
        { contact: { id: 'staff' }, line: { number: 1 } },
      ]);
      expect((await admin.call('searchMessages', { query: { q } })).items).toEqual([]);
    }
    expect(await get(guest, 'search?q=istanbul')).toMatchObject([
      { title: 'Çağrı Işık', url: `/apps/chat/message/${chatId}/1` },
    ]);
    expect(await get(admin, 'search?q=istanbul')).toEqual([]);
    expect((await staff.call('contact', { query: { chatId } })).name).toBe('Guest');

    const answersTo = async (id: string) =>
      JSON.stringify([
        await get(admin, `chat/contact?chatId=${id}`),
        await (await post(admin, 'send-message', { chatId: id, message: { id: 'a', message: 'Hi' } })).json(),
      ]).replaceAll(id, 'ID');
    expect(await answersTo(chatId)).toBe(await answersTo('unused'));
    const own = await get(admin, 'chat/get-chat?contactId=guest&userId=staff');
    expect(own.chat.dialog).toEqual([]);
    expect(own.chat.id).not.toBe(chatId);
    expect((await send(admin, 'guest', 'Mine', 'a')).message.message).toBe('Mine');
    expect(await texts(staff, 'guest')).toEqual(['İstanbul كِتاب']);
  });
});

it('gives each user past chats of their own, with sample people only, and pages across both kinds', async () => {
  const { admin, guest } = await start({ samples: true });
  const chats = async (client: Client) => (await client.call('chats')).items;
  expect((await chats(guest)).map(({ isSample }) => isSample)).toEqual([true, true, true, true, true]);
  await send(guest, 'sample-maren', 'Back yet?');
  expect((await chats(guest))[0]).toMatchObject({
    id: 'sample-maren',
    lastMessage: { who: 'guest', message: 'Back yet?' },
  });
  expect((await chats(admin))[0]).toMatchObject({ id: 'sample-ines', unread: 2 });
  expect(await texts(admin, 'sample-maren')).not.toContain('Back yet?');
  expect(await unread(admin)).toBe(3);

  const everyone = (await guest.call('contacts')).items;
  expect(everyone.map(({ id }) => id).slice(0, 3)).toEqual(['admin', 'staff', 'sample-defne']);
  for (const [offset, limit] of [
    [0, 2],
    [1, 3],
    [8, 3],
  ] as const)
    expect(await guest.call('contacts', { query: { offset, limit } })).toEqual({
      items: everyone.slice(offset, offset + limit),
      total: 9,
    });
  for (const [q, id] of [
    ['IŞIK', 'staff'],
    ['yildiz', 'sample-defne'],
  ])
    expect(await admin.call('contacts', { query: { q } })).toMatchObject({ items: [{ id }], total: 1 });
});

it('finds people and messages whatever the case, dots or marks', async () => {
  const { admin, staff } = await start();
  const text = 'İstanbul Işık أحمد كِتاب';
  const body = JSON.stringify({ user: { data: { displayName: text } } });
  await staff.fetch('/api/auth/user/update', { method: 'POST', body });
  for (const message of [text, 'Other']) await send(admin, 'staff', message);
  for (const q of ['istanbul', 'isik', 'IŞIK', 'احمد', 'كتاب']) {
    expect((await admin.call('contacts', { query: { q } })).items, q).toMatchObject([{ name: text }]);
    expect((await admin.call('searchMessages', { query: { q } })).items, q).toMatchObject([
      { line: { number: 1 } },
    ]);
  }
});

import { testPlugin, type TestOptions } from '@dashloom/core/testing';
import { expect, it } from 'vitest';
import type { Api } from './generated';

const start = (options?: TestOptions<Api>) =>
  testPlugin<Api>(new URL('../../plugin.json', import.meta.url), options);
const party = { title: 'A', address: '', phone: '', email: '' };
const bill = {
  from: { ...party, website: '' },
  client: party,
  number: '1',
  date: '2026-01-01',
  dueDate: '2026-02-01',
  currency: 'USD',
  tax: '0.2',
  discount: '0.1',
  services: [{ title: 'Nails', detail: '', unit: '', unitPrice: '1.005', quantity: '1' }],
};

it('counts the articles of each category, and features five', async () => {
  const { staff } = await start();
  const categories = await staff.call('knowledgeBase');
  expect(
    categories.map(({ title, articlesCount, featuredArticles }) => [
      title,
      articlesCount,
      featuredArticles.length,
    ]),
  ).toEqual([
    ['Your Account', 17, 5],
    ['Selling', 12, 5],
    ['Buying', 19, 5],
    ['Item Support', 24, 5],
  ]);
});

it('finds help whatever the case and marks, and lets only admins write it', async () => {
  const { admin, staff } = await start({ samples: false });
  const body = { question: 'Işık İstanbul', answer: 'أحمد كِتاب' };
  await expect(staff.call('addFaq', { body })).rejects.toMatchObject({ status: 403 });
  await admin.call('addFaq', { body });
  await admin.call('addArticle', {
    body: { category: 'A', title: body.question, content: `<strong>${body.answer}</strong>` },
  });
  const found = async (q: string) => [
    (await staff.call('faq', { query: { q } })).length,
    (await staff.call('articles', { query: { q } })).total,
  ];
  for (const q of ['istanbul', 'isik', 'IŞIK', 'احمد', 'كتاب']) expect(await found(q), q).toEqual([1, 1]);
  expect(await found('strong')).toEqual([0, 0]);
});

it('totals an invoice exactly, and answers an unknown id with nothing', async () => {
  const { admin } = await start({ samples: false });
  const { id } = await admin.call('addInvoice', { body: bill });
  expect(await admin.call('invoice', { query: { id } })).toMatchObject({ subtotal: '1.01', total: '1.11' });
  expect(await admin.call('addInvoice', { body: { ...bill, currency: 'JPY' } })).toMatchObject({
    total: '1',
  });
  expect(await admin.call('invoice', { query: { id: 'gone' } })).toEqual({});
  await expect(admin.call('addInvoice', { body: { ...bill, discount: '2' } })).rejects.toMatchObject({
    status: 400,
  });
});

it('stores each address once, up to the limit, for admins alone to read', async () => {
  const { guest, admin, staff } = await start({ samples: false, options: { maxSubscribers: 2 } });
  for (const email of ['a@example.com', 'A@example.com', 'b@example.com'])
    await guest.call('subscribe', { body: { email } });
  await expect(guest.call('subscribe', { body: { email: 'c@example.com' } })).rejects.toMatchObject({
    status: 409,
  });
  expect((await admin.call('subscribers')).total).toBe(2);
  await expect(staff.call('subscribers')).rejects.toMatchObject({ status: 403 });
});

it("counts one like a person, and keeps a post from others' hands", async () => {
  const { admin, staff } = await start({ samples: false });
  const { id } = await admin.call('addPost', { body: { message: 'Hello' } });
  for (const client of [staff, staff]) await client.call('setLike', { body: { postId: id, liked: true } });
  await staff.call('addComment', { body: { postId: id, message: 'Hi' } });
  expect((await admin.call('timeline')).posts).toMatchObject([
    { like: 1, liked: false, comments: [{ message: 'Hi' }] },
  ]);
  await expect(staff.call('removePost', { body: { id } })).rejects.toMatchObject({ status: 403 });
  await admin.call('removePost', { body: { id } });
  await expect(staff.call('restorePost', { body: { id } })).rejects.toMatchObject({ status: 403 });
  expect((await staff.call('timeline')).total).toBe(0);
  await admin.call('restorePost', { body: { id } });
  expect((await staff.call('timeline')).total).toBe(1);
});

it('keeps media to their owner, and refuses other files', async () => {
  const { admin, staff } = await start({ samples: false });
  const file = { name: 'walk.webm', type: 'video/webm', bytes: new Uint8Array([1]) };
  const { preview } = await staff.call('addMedium', { body: file });
  expect(await staff.call('photosVideos')).toMatchObject([{ media: [{ type: 'video', title: 'walk' }] }]);
  expect(await admin.call('photosVideos')).toEqual([]);
  await expect(admin.call('mediumFile', { query: { id: preview } })).rejects.toMatchObject({ status: 404 });
  await expect(staff.call('addMedium', { body: { ...file, type: 'text/html' } })).rejects.toMatchObject({
    code: 'notImage',
  });
});

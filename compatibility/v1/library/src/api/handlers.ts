import {
  addDays,
  ApiError,
  assertImage,
  invalid,
  notFound,
  unlessMissing,
  writeCsv,
} from '@dashloom/core/api';
import type { Handler } from './generated';

export const books: Handler<'books'> = ({ store, query }) =>
  store.book.page(query, { where: { binding: query.binding }, sort: 'title' });
export const book: Handler<'book'> = ({ store, query }) => store.book.get(query.id);
export const count: Handler<'count'> = async ({ store }) => ({
  count: await store.book.count({ where: { listed: true } }),
});
export const addBook: Handler<'addBook'> = ({ store, body }) => store.book.insert(body);
export const updateBook: Handler<'updateBook'> = ({ store, body }) => store.book.update(body.id, body);
export const replaceBook: Handler<'replaceBook'> = ({ store, query, body }) =>
  store.book.replace(query.id, body);
export const removeBook: Handler<'removeBook'> = ({ store, query }) => store.book.remove(query.id);
export const restoreBook: Handler<'restoreBook'> = ({ store, query }) => store.book.restore(query.id);
export const cover: Handler<'cover'> = ({ store, query }) => store.blobs.get(query.id);
export const loans: Handler<'loans'> = ({ store, query }) => store.loan.page(query, { sort: '-$created' });

export const upload: Handler<'upload'> = async ({ store, body }) => {
  assertImage(body);
  return { id: (await store.blobs.put(body)).id };
};

export const exportBooks: Handler<'exportBooks'> = async ({ store }) => {
  const all = await store.book.find({
    where: { $or: [{ pages: { gte: 1 } }, { pages: null }] },
    sort: 'title',
  });
  return writeCsv(
    'books.csv',
    ['Title', 'Pages'],
    all.map(({ title, pages }) => [title, pages]),
  );
};

export const lend: Handler<'lend'> = async ({ store, people, mailer, options, today, user, body }) => {
  const lent = await unlessMissing(store.book.get(body.bookId));
  if (!lent) throw notFound('book', body.bookId);
  if (!lent.listed) throw new ApiError(409, 'unlisted', 'This book is not for lending.');
  const reader = await people.withEmail(body.email);
  if (!reader) throw invalid({ email: { code: 'unknownReader', message: 'is no reader' } });
  const due = addDays(today, options.loanDays);
  await store.loan.deliver(reader.id, { bookId: lent.id, due });
  if (mailer.isConfigured)
    mailer.send({ to: [reader.email], senderName: user.name, subject: lent.title, text: `Due on ${due}.` });
};

export const pagesByBinding: Handler<'pagesByBinding'> = async ({ store }) => {
  const groups = await store.book.aggregate({ groupBy: 'binding', sum: 'pages' });
  return Object.fromEntries(groups.map(({ group, sum }) => [String(group), sum]));
};

export const exchange: Handler<'exchange'> = ({ admit, body, options }) =>
  admit('library', async () =>
    body.card === options.cardNumber
      ? { issuer: 'library', subject: body.card, name: 'Card holder' }
      : undefined,
  );

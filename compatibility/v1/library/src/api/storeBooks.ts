import { foldText } from '@dashloom/core/api';
import type { ImportHandler } from '@dashloom/core/transfer';
import type { Api, BookDraft } from './generated';

const keyOf = ({ title }: BookDraft): string => foldText(title);

const storeBooks: ImportHandler<Api, BookDraft> = async ({ store, props }) => ({
  keyOf,
  storedKeys: (await store.book.find()).map(keyOf),
  add: (book, id) => store.book.insert({ ...book, id, listed: props.listed === true }),
});

export default storeBooks;

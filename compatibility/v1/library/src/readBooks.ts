import { readSheet, type Importer } from '@dashloom/core/transfer';
import type { BookDraft } from './api/generated';

const readBooks: Importer<BookDraft> = (file, context) =>
  readSheet(file, context, { title: { headers: ['Name'] }, pages: { type: 'number' } }, (row) => ({
    title: row.text('title') || row.skip('untitled'),
    pages: row.number('pages'),
  }));

export default readBooks;

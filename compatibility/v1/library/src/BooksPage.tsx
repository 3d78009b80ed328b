import {
  ActionButton,
  DataList,
  EmptyState,
  PageLayout,
  TransferMenu,
  useFormats,
  useListState,
  useRouteAddress,
  type Column,
} from '@dashloom/core';
import { Button } from '@mui/material';
import bin from 'dashloom:icon/delete';
import bookIcon from 'dashloom:icon/menu_book';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router-dom';
import type { Book } from './api/generated';
import { BookDialog } from './BookDialog';
import { useCalls, useQuery } from './hooks';

export default function BooksPage(): ReactElement {
  const { t } = useTranslation();
  const { id } = useParams();
  const formats = useFormats();
  const navigate = useNavigate();
  const addressOf = useRouteAddress();
  const { act, call } = useCalls();
  const state = useListState({ pageSize: 10, sort: 'title' });
  const result = useQuery('books', { query: state.query }, { keepPrevious: true });
  const opened = result.data?.items.find((book) => book.id === id);
  const open = (book?: string): void => void navigate(addressOf('books', { id: book }) ?? '/');
  const remove = (query: { id: string }): Promise<boolean> =>
    act('removeBook', { query }, { message: 'Book removed', undo: () => call('restoreBook', { query }) });

  const columns: Column<Book>[] = [
    { key: 'title', title: t('fields.title'), sort: 'title', fixed: true, render: ({ title }) => title },
    {
      key: 'pages',
      title: t('fields.pages'),
      align: 'right',
      render: ({ pages }) => formats.number(pages ?? 0),
    },
    {
      key: 'actions',
      title: 'Actions',
      untitled: true,
      render: (book) => (
        <ActionButton label="Remove" icon={bin} onClick={() => void remove({ id: book.id })} />
      ),
    },
  ];
  const actions = (
    <>
      <TransferMenu />
      <Button component={Link} to={addressOf('books', { id: 'new' }) ?? '/'}>
        {t('new')}
      </Button>
    </>
  );
  return (
    <PageLayout title={t('title')} variant="carded" flush actions={actions}>
      <DataList
        name="books"
        label={t('title')}
        state={state}
        result={result}
        columns={columns}
        rowName={({ title }) => title}
        onOpen={(book) => open(book.id)}
        empty={<EmptyState icon={bookIcon} title="No books yet" />}
      />
      {(opened || id === 'new') && <BookDialog key={id} book={opened} onClose={() => open()} />}
    </PageLayout>
  );
}

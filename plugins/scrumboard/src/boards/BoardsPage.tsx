import {
  EmptyState,
  MainButton,
  PagedView,
  PageLayout,
  SearchBox,
  TransferMenu,
  useListState,
} from '@dashloom/core';
import add from 'dashloom:icon/add';
import kanban from 'dashloom:icon/view_kanban';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch, useNavigate } from 'react-router-dom';
import { BareList } from '../BareList';
import { useQuery } from '../hooks';
import { BoardForm } from '../settings/BoardForm';
import { useAddresses } from '../useAddresses';
import { BoardTile } from './BoardTile';
import { Updates } from './Updates';

export default function BoardsPage(): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const addresses = useAddresses();
  const isAdding = useMatch(addresses.newBoard) !== null;
  const state = useListState();
  const result = useQuery('boards', { query: state.query });
  const actions = (
    <>
      <SearchBox label={t('board.search')} value={state.search} onChange={state.setSearch} />
      <TransferMenu query={state.query} />
      <MainButton label={t('board.new')} icon={add} to={addresses.newBoard} />
    </>
  );
  return (
    <PageLayout title={t('title')} actions={actions}>
      <PagedView
        state={state}
        result={result}
        empty={<EmptyState icon={kanban} title={t('board.none')} text={t('board.noneHint')} />}
      >
        {(boards) => (
          <BareList
            aria-label={t('board.all')}
            sx={{ gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(min(280px, 100%), 1fr))' }}
          >
            {boards.map((board) => (
              <BoardTile key={board.id} board={board} />
            ))}
          </BareList>
        )}
      </PagedView>
      {!!result.data?.total && <Updates />}
      {isAdding && (
        <BoardForm
          onSaved={(board) => void navigate(addresses.board(board), { replace: true })}
          onClose={() => void navigate(addresses.boards)}
        />
      )}
    </PageLayout>
  );
}

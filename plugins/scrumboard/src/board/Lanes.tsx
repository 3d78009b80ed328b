import { useToday, visuallyHidden } from '@dashloom/core';
import { Box } from '@mui/material';
import { useId, useMemo, useRef, type MouseEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useHref } from 'react-router-dom';
import type { BoardHead } from '../api/generated';
import { Composer } from '../Composer';
import { PointerDrag } from '../drag/PointerDrag';
import { movableAt, useKeyboardMove } from '../drag/useKeyboardMove';
import { useMove } from '../drag/useMove';
import { toChip } from '../toChip';
import { CardLooksContext, type CardLooks } from './CardLooks';
import type { Lane } from './filters';
import { ListColumn } from './ListColumn';
import { Track } from './Track';
import type { BoardActions } from './useBoardActions';

interface LanesProps {
  board: BoardHead;
  lanes: Lane[];
  actions: BoardActions;
  address: string;
  onOpenCard: (id: string) => void;
}

export function Lanes({ board, lanes, actions, address, onOpenCard }: LanesProps): ReactElement {
  const { t } = useTranslation();
  const track = useRef<HTMLDivElement>(null);
  const mover = useMove(lanes, actions);
  const keys = useKeyboardMove(track, lanes, mover);
  const hintId = useId();
  // Compared as text, so that a fresh copy of the same labels and members draws no card again.
  const looksAsText = JSON.stringify({
    labels: board.labels.map((label) => toChip(t, label)),
    members: board.members,
    showsCovers: board.settings.cardCoverImages,
    today: useToday(),
    boardHref: useHref(address),
    hintId,
  } satisfies CardLooks);
  const looks = useMemo(() => JSON.parse(looksAsText) as CardLooks, [looksAsText]);
  const { move } = mover;

  function open(event: MouseEvent): void {
    const clicked = movableAt(event.target);
    if (
      clicked?.kind !== 'card' ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.shiftKey
    )
      return;
    event.preventDefault();
    onOpenCard(clicked.id);
  }

  return (
    <CardLooksContext value={looks}>
      <PointerDrag track={track} lanes={lanes} mover={mover}>
        <Track ref={track} onClick={open} {...keys}>
          {lanes.map((lane) => {
            const { id } = lane.list;
            const holdsLifted = move && (move.id === id || lane.cards.some((card) => card.id === move.id));
            const isTarget = id === (move?.kind === 'card' ? move.listId : move?.beforeId);
            return (
              <ListColumn
                key={id}
                lane={lane}
                actions={actions}
                liftedId={holdsLifted ? move.id : undefined}
                incoming={isTarget ? move : undefined}
              />
            );
          })}
          <Box data-target={move?.kind === 'list' && !move.beforeId ? 'list' : undefined} sx={{ p: 1 }}>
            <Composer
              draft={`list/${board.id}`}
              title={t('list.add')}
              label={t('list.name')}
              onSubmit={actions.addList}
            />
          </Box>
        </Track>
      </PointerDrag>
      <div id={hintId} hidden>
        {t('move.hint')}
      </div>
      <Box aria-live="assertive" sx={visuallyHidden}>
        {mover.announcement}
      </Box>
    </CardLooksContext>
  );
}

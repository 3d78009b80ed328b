import { OneLine } from '@dashloom/core';
import { AutoScroller, Feedback, PointerActivationConstraints, PointerSensor } from '@dnd-kit/dom';
import { DragDropProvider, DragOverlay } from '@dnd-kit/react';
import { Paper } from '@mui/material';
import { useEffect, useEffectEvent, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { CardFace } from '../board/CardFace';
import type { Lane } from '../board/filters';
import { moveToPoint, type Point } from './moveToPoint';
import type { Movable } from './slots';
import { movableAt } from './useKeyboardMove';
import type { Mover } from './useMove';

const { Delay, Distance } = PointerActivationConstraints;

const sensors = [
  PointerSensor.configure({
    // A finger that moves at once is scrolling.
    activationConstraints: ({ pointerType }) =>
      pointerType === 'touch' ? [new Delay({ value: 250, tolerance: 8 })] : [new Distance({ value: 5 })],
    preventActivation: () => false,
  }),
];

// The kit's other plugins restyle the whole page as a drag starts, or announce what `useMove` does.
const plugins = [AutoScroller.configure({ acceleration: 15, threshold: { x: 0.1, y: 0.12 } }), Feedback];

interface PointerDragProps {
  track: RefObject<HTMLElement | null>;
  lanes: Lane[];
  mover: Mover;
  children: ReactNode;
}

function Lifted({ lanes, id }: { lanes: Lane[]; id: string | undefined }): ReactElement {
  const card = lanes.flatMap(({ cards }) => cards).find((candidate) => candidate.id === id);
  return (
    <Paper aria-hidden elevation={8} sx={{ borderRadius: 1, rotate: '2deg', scale: '0.85', opacity: 0.9 }}>
      {card ? (
        <CardFace card={card} />
      ) : (
        <OneLine variant="h4" component="div" sx={{ p: 1.5 }}>
          {lanes.find(({ list }) => list.id === id)?.list.name}
        </OneLine>
      )}
    </Paper>
  );
}

/** Dragging by mouse, pen and touch. No card is a drop target, so a drag's cost does not grow with the board. */
export function PointerDrag({ track, lanes, mover, children }: PointerDragProps): ReactElement {
  const drag = useRef<{ lifted: Movable; point: Point }>(undefined);

  function follow(point: Point | undefined, then = mover.aim): void {
    if (!drag.current || !track.current) return;
    drag.current.point = point ?? drag.current.point;
    then(moveToPoint(track.current, lanes, drag.current.lifted, drag.current.point));
  }

  // Near an edge the board scrolls beneath a pointer that is at rest.
  const followScroll = useEffectEvent(() => follow(undefined));
  useEffect(() => {
    const listener = (): void => followScroll();
    addEventListener('scroll', listener, true);
    return () => removeEventListener('scroll', listener, true);
  }, []);

  return (
    <DragDropProvider
      sensors={sensors}
      plugins={plugins}
      onDragStart={({ operation: { source, position } }) => {
        const lifted = movableAt(source?.element);
        drag.current = lifted && { lifted, point: position.current };
        follow(undefined);
      }}
      onDragMove={({ to }) => follow(to)}
      onDragEnd={({ canceled, nativeEvent }) => {
        const released =
          nativeEvent instanceof PointerEvent
            ? { x: nativeEvent.clientX, y: nativeEvent.clientY }
            : undefined;
        if (canceled) mover.cancel();
        else follow(released, mover.drop);
        drag.current = undefined;
      }}
    >
      {children}
      <DragOverlay dropAnimation={null}>
        {({ element }) => <Lifted lanes={lanes} id={movableAt(element)?.id} />}
      </DragOverlay>
    </DragDropProvider>
  );
}

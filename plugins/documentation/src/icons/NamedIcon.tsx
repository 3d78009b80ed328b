import { Icon } from '@dashloom/core';
import { Suspense, use, type ReactElement } from 'react';
import batches from 'virtual:dashloom/iconShapes';

type Batch = (typeof batches)[number];

const loads = new Map<Batch, ReturnType<Batch['load']>>();
const look = { fontSize: 32, color: 'text.primary' };

function shapesAround(name: string): ReturnType<Batch['load']> | undefined {
  const batch = batches.findLast(({ first }) => first <= name);
  if (batch && !loads.has(batch)) loads.set(batch, batch.load());
  return batch && loads.get(batch);
}

function LoadedIcon({ name }: { name: string }): ReactElement {
  const shapes = shapesAround(name);
  return <Icon icon={{ markup: (shapes && use(shapes)[name]) ?? '' }} sx={look} />;
}

/** All the shapes together weigh 3 MB, so an icon fetches only its own batch. */
export function NamedIcon({ name }: { name: string }): ReactElement {
  return (
    <Suspense fallback={<Icon icon={{ markup: '' }} sx={look} />}>
      <LoadedIcon name={name} />
    </Suspense>
  );
}

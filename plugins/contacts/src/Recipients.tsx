import { useDebounced } from '@dashloom/core';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useQuery } from './hooks';
import { usePhoto } from './usePhoto';

interface RecipientsProps {
  search: string;
  onResults: (people: { name: string; email: string; avatar?: string }[]) => void;
}

type Photos = Record<string, string>;

function PhotoLoader({
  id,
  setPhotos,
}: {
  id: string;
  setPhotos: (change: (photos: Photos) => Photos) => void;
}): null {
  const src = usePhoto(id);
  useEffect(() => {
    if (src) setPhotos((photos) => ({ ...photos, [id]: src }));
  }, [id, src, setPhotos]);
  return null;
}

/** Fills mail's `recipients` slot. It shows nothing, and reports again as photos arrive. */
export default function Recipients({ search, onResults }: RecipientsProps): ReactNode {
  const q = useDebounced(search.trim(), 50);
  const { data } = useQuery('recipients', { query: { q } }, { enabled: !!q, keepPrevious: true });
  const found = q ? data : undefined;
  const [photos, setPhotos] = useState<Photos>({});
  const report = useEffectEvent(onResults);
  useEffect(() => {
    report(
      (found ?? []).map(({ name, email, avatar }) => ({ name, email, avatar: avatar && photos[avatar] })),
    );
  }, [found, photos]);
  const photoIds = new Set(found?.flatMap(({ avatar }) => avatar ?? []));
  return [...photoIds].map((id) => <PhotoLoader key={id} id={id} setPhotos={setPhotos} />);
}

import { useEffect, useEffectEvent, useState } from 'react';
import type { Mail } from '../api/generated';
import { useCalls } from '../hooks';
import { fingerprint, type DraftContent } from './DraftContent';
import { DraftSaver } from './DraftSaver';

const PAUSE = 700;

export interface Draft {
  /** The draft as it was last saved. */
  stored: Mail | undefined;
  isDirty: boolean;
  /** Why the last save failed. */
  error: unknown;
  /** Saves at once. Resolves to nothing if that fails. */
  save: () => Promise<Mail | undefined>;
}

/** Saves the content whenever typing pauses. A new draft that nobody has touched is not stored. */
export function useDraft(mailId: string, opened: Mail | undefined, content: DraftContent): Draft {
  const { call } = useCalls();
  const [saver] = useState(() => new DraftSaver(mailId, opened, (body) => call('saveDraft', { body })));
  const print = fingerprint(content);
  const [saved, setSaved] = useState({ print, stored: opened });
  const [error, setError] = useState<unknown>();
  const isDirty = print !== saved.print;

  async function save(): Promise<Mail | undefined> {
    setError(undefined);
    try {
      const stored = await saver.save(content);
      setSaved({ print, stored });
      return stored;
    } catch (failure) {
      setError(failure);
      return undefined;
    }
  }

  const saveNow = useEffectEvent(() => void save());
  useEffect(() => {
    if (!isDirty) return undefined;
    const timer = setTimeout(() => saveNow(), PAUSE);
    return () => clearTimeout(timer);
  }, [print, isDirty]);

  return { stored: saved.stored, isDirty, error, save };
}

import { useNotify } from '@dashloom/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Mail } from '../api/generated';
import { useCalls, useQuery } from '../hooks';
import { fingerprint } from './DraftContent';
import type { Draft } from './useDraft';

const RECHECK = 15_000;

export interface Sending {
  /** The stored draft as it stands now, with the outcome of its last send. */
  current: Mail | undefined;
  isSending: boolean;
  /** Why the backend refused to send. */
  refusal: unknown;
  send: () => Promise<void>;
}

/** Sends a draft, and follows what becomes of it here and in other tabs. */
export function useSending(
  mailId: string,
  draft: Draft,
  { onSent, onOutdated }: Record<'onSent' | 'onOutdated', () => void>,
): Sending {
  const { t } = useTranslation();
  const { call } = useCalls();
  const notify = useNotify();
  const [isAsking, setIsAsking] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const [reply, setReply] = useState<Mail>();
  const { data, retry } = useQuery('mail', { query: { mailId } }, { enabled: !!draft.stored });
  const current = reply && reply.version > (data?.version ?? 0) ? reply : data;
  const isUnderWay = current?.delivery?.state === 'sending';

  async function send(): Promise<void> {
    setIsAsking(true);
    setRefusal(undefined);
    const saved = await draft.save();
    // A draft that has just been split off may repeat what another tab sent, so the writer decides again.
    if (saved?.id === mailId) await call('sendMail', { body: { mailId } }).then(setReply, setRefusal);
    setIsAsking(false);
  }

  const { stored, isDirty } = draft;
  const isNewer = !isDirty && !!current && current.id === stored?.id && current.version > stored.version;
  const isOver = isNewer && (!current.draft || fingerprint(current) !== fingerprint(stored));
  const finish = useEffectEvent(() => {
    if (!reply || current?.draft) return onOutdated();
    const isDemo = current?.delivery?.state === 'demo';
    notify({ message: t(isDemo ? 'delivery.demo' : 'delivery.sent'), variant: isDemo ? 'info' : 'success' });
    return onSent();
  });
  useEffect(() => {
    if (isOver && !isAsking) finish();
  }, [isOver, isAsking]);

  // Nothing announces that a send was cut off: it only grows old.
  const recheck = useEffectEvent(retry);
  useEffect(() => {
    const timer = isUnderWay ? setInterval(() => recheck(), RECHECK) : undefined;
    return () => clearInterval(timer);
  }, [isUnderWay]);

  return { current, refusal, send, isSending: isAsking || isUnderWay || isOver };
}

import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../ConfirmDialog';
import { useInstantBlocker } from './useInstantBlocker';

export function DiscardQuestion({ onAnswer }: { onAnswer: (discard: boolean) => void }): ReactElement {
  const { t } = useTranslation('core');
  return (
    <ConfirmDialog
      destructive
      title={t('form.discardTitle')}
      text={t('form.discardText')}
      confirmLabel={t('form.discard')}
      cancelLabel={t('form.keepEditing')}
      onAnswer={onAnswer}
    />
  );
}

export interface UnsavedGuardProps {
  isDirty: boolean;
  /** Leaving waits for the save, and asks only if it fails. */
  isSaving?: boolean;
  /** Asked at the moment of leaving, for a form that leaves in the same tick as its save ends. */
  hasUnsaved?: () => boolean;
}

function Blocker({
  isDirty,
  isSaving,
  hasUnsaved,
  setIsHolding,
}: UnsavedGuardProps & { setIsHolding: (isHolding: boolean) => void }): ReactNode {
  const blocker = useInstantBlocker(({ currentLocation, nextLocation }) => {
    const holds = currentLocation.pathname !== nextLocation.pathname && (hasUnsaved?.() ?? isDirty);
    if (holds) setIsHolding(true);
    return holds;
  });

  useEffect(() => {
    if (!isDirty && !isSaving) blocker.proceed?.();
  }, [blocker, isDirty, isSaving]);

  // A quick save can end before the router has shown that it is blocked, and letting go then would lose the navigation.
  const isBlocked = blocker.state === 'blocked';
  useEffect(() => (isBlocked ? () => setIsHolding(false) : undefined), [isBlocked, setIsHolding]);

  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);

  return (
    isBlocked &&
    isDirty &&
    !isSaving && <DiscardQuestion onAnswer={(discard) => (discard ? blocker.proceed() : blocker.reset())} />
  );
}

/** While there are unsaved changes, leaving the page by a link, Back or a reload asks first. */
export function UnsavedGuard(props: UnsavedGuardProps): ReactNode {
  const [isHolding, setIsHolding] = useState(false);
  // The router heeds only one blocker, so a form that has nothing to lose must not register its own.
  return (props.isDirty || isHolding) && <Blocker {...props} setIsHolding={setIsHolding} />;
}

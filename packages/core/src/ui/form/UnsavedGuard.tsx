import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router-dom';
import { ConfirmDialog } from '../ConfirmDialog';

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
  const blocker = useBlocker(({ currentLocation, nextLocation }) => {
    const holds = currentLocation.pathname !== nextLocation.pathname && (hasUnsaved?.() ?? isDirty);
    if (holds) setIsHolding(true);
    return holds;
  });

  useEffect(() => {
    if (isDirty || isSaving) return;
    blocker.proceed?.();
    setIsHolding(false);
  }, [blocker, isDirty, isSaving, setIsHolding]);

  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);

  return (
    blocker.state === 'blocked' &&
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

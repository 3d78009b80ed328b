import { useEffect, type ReactElement, type ReactNode } from 'react';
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
  /** Asked at the moment of leaving, since a save may have ended in the same tick. */
  hasUnsaved?: () => boolean;
}

/** While it is mounted, leaving the page by a link, Back or a reload asks first. */
export function UnsavedGuard({ hasUnsaved }: UnsavedGuardProps): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && (hasUnsaved?.() ?? true),
  );
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, []);
  return (
    blocker.state === 'blocked' && (
      <DiscardQuestion onAnswer={(discard) => (discard ? blocker.proceed() : blocker.reset())} />
    )
  );
}

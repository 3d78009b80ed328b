import { use, useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../ConfirmDialog';
import { LeavingContext } from './LeaveBlocker';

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

/** While there are unsaved changes, leaving the page by a link, Back or a reload asks first. */
export function UnsavedGuard({ isDirty, isSaving, hasUnsaved }: UnsavedGuardProps): ReactNode {
  const { addGuard, asking, answer } = use(LeavingContext);
  const guard = useRef((): boolean => false);
  const isOnGuard = isDirty || !!isSaving;

  // From the first paint, which an ordinary effect may follow by long enough to miss Back.
  useLayoutEffect(() => {
    guard.current = () => isDirty && (hasUnsaved?.() ?? true);
  });
  useLayoutEffect(() => (isOnGuard ? addGuard(guard) : undefined), [isOnGuard, addGuard]);

  useEffect(() => {
    if (!isDirty) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isDirty]);

  return asking === guard && isDirty && !isSaving && <DiscardQuestion onAnswer={answer} />;
}

import { copyText, useNotify } from '@dashloom/core';
import { useTranslation } from 'react-i18next';

/** Copies a text, and says so with the message. */
export function useCopy(): (text: string, message: string) => Promise<void> {
  const { t } = useTranslation();
  const notify = useNotify();
  return async (text, message) => {
    if (!(await copyText(text))) return notify({ id: 'copy', variant: 'error', message: t('copy.failed') });
    notify({ id: 'copy', variant: 'success', message });
  };
}

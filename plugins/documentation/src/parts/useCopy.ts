import { useNotify } from '@dashloom/core';
import { useTranslation } from 'react-i18next';

/** For plain HTTP, where there is no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** Copies a text, and says so with the message. */
export function useCopy(): (text: string, message: string) => Promise<void> {
  const { t } = useTranslation();
  const notify = useNotify();
  return async (text, message) => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyByCommand(text)) return notify({ id: 'copy', variant: 'error', message: t('copy.failed') });
    }
    notify({ id: 'copy', variant: 'success', message });
  };
}

import { useFormats } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import type { Entry } from './api/generated';
import { isolated } from './isolated';

export type Fact = 'type' | 'size' | 'location' | 'owner' | 'modified' | 'opened' | 'created';

export const kindOf = ({ type, preview }: Entry): Entry['type'] | 'image' =>
  preview === 'image' ? 'image' : type;

/** An item's facts, written out. */
export function useEntryTexts(): Record<Fact, (entry: Entry) => string> {
  const { t } = useTranslation();
  const formats = useFormats();
  return {
    type: (entry) => t(`type.${kindOf(entry)}`),
    size: ({ type, size }) => (type === 'folder' ? '–' : formats.fileSize(size)),
    location: ({ location }) => [t('root'), ...location.split('/').filter(Boolean)].map(isolated).join(' / '),
    // Files are private, so whoever sees one owns it.
    owner: () => t('me'),
    modified: ({ modified }) => formats.dateTime(modified),
    opened: ({ opened }) => (opened ? formats.dateTime(opened) : t('never')),
    created: ({ created }) => formats.dateTime(created),
  };
}

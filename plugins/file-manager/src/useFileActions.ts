import { describeError, saveFile, useNotify } from '@dashloom/core';
import type { Page } from '@dashloom/core/api';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Entry } from './api/generated';
import { useCalls } from './hooks';
import { isolated } from './isolated';
import { usePlace } from './usePlace';

export interface FileActions {
  download: (file: Entry) => Promise<void>;
  move: (entries: Entry[], folderId: string) => Promise<boolean>;
  remove: (entries: Entry[]) => Promise<boolean>;
}

const without =
  (entries: Entry[]) =>
  ({ items, total }: Page<Entry>): Page<Entry> => {
    const kept = items.filter(({ id }) => !entries.some((entry) => entry.id === id));
    return { items: kept, total: total - items.length + kept.length };
  };

export function useFileActions(): FileActions {
  const { t } = useTranslation();
  const { call, act } = useCalls();
  const notify = useNotify();
  const navigate = useNavigate();
  const { fileId, detailsAddress } = usePlace();
  const report = (action: string, [first, ...rest]: Entry[]): string =>
    first && rest.length === 0
      ? t(`${action}.named`, { name: isolated(first.name) })
      : t(`${action}.done`, { count: rest.length + 1 });

  return {
    async download({ id }) {
      try {
        saveFile(await call('download', { query: { id } }));
        await call('markOpened', { body: { id } });
      } catch (error) {
        notify({ message: describeError(t, error), variant: 'error' });
      }
    },
    move: (entries, folderId) =>
      act(
        'move',
        { body: { moves: entries.map(({ id }) => ({ id, folderId })) } },
        {
          preview: { files: without(entries) },
          message: report('move', entries),
          undo: () =>
            call('move', {
              body: { moves: entries.map((entry) => ({ id: entry.id, folderId: entry.folderId })) },
            }),
        },
      ),
    remove(entries) {
      const body = { ids: entries.map(({ id }) => id) };
      if (fileId && body.ids.includes(fileId)) void navigate(detailsAddress(), { replace: true });
      return act(
        'remove',
        { body },
        {
          preview: { files: without(entries) },
          message: report('remove', entries),
          undo: () => call('restore', { body }),
        },
      );
    },
  };
}

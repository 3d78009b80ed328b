import { EmptyState, useListState } from '@dashloom/core';
import folderOpen from 'dashloom:icon/folder_open';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptions, useQuery } from '../hooks';
import { FileGrid } from './FileGrid';
import { FileList } from './FileList';

export function FolderView({ folderId, isGrid }: { folderId: string; isGrid: boolean }): ReactElement {
  const { t } = useTranslation();
  const state = useListState({ pageSize: useOptions().pageSize });
  const result = useQuery('files', {
    query: { ...state.query, folderId: state.query.q ? undefined : folderId },
  });
  const View = isGrid ? FileGrid : FileList;
  return (
    <View
      state={state}
      result={result}
      empty={<EmptyState icon={folderOpen} title={t('empty.title')} text={t('empty.text')} />}
    />
  );
}

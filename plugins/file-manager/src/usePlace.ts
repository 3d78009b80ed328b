import { useAddressParams, useRouteAddress } from '@dashloom/core';
import { useParams } from 'react-router-dom';
import type { Entry } from './api/generated';
import { ROOT } from './root';

export interface Place {
  folderId: string;
  /** The item whose details are open. */
  fileId: string | undefined;
  /** Keeps the view and the order, and drops the search and the page. */
  folderAddress: (id: string) => string;
  /** The list as it is, with this item's details or with none. */
  detailsAddress: (id?: string) => string;
  /** A folder opens, and a file shows its details. */
  addressOf: (entry: Entry) => string;
}

export function usePlace(): Place {
  const { folderId = ROOT, fileId } = useParams();
  const routeAddress = useRouteAddress();
  const [params] = useAddressParams();
  function address(folder: string, file: string | undefined, dropped: string[]): string {
    const query = new URLSearchParams([...params].filter(([name]) => !dropped.includes(name))).toString();
    const path = routeAddress('main', folder === ROOT && !file ? {} : { folderId: folder, fileId: file });
    return `${path ?? '/'}${query && `?${query}`}`;
  }
  const folderAddress = (id: string): string => address(id, undefined, ['q', 'page']);
  const detailsAddress = (id?: string): string => address(folderId, id, []);
  return {
    folderId,
    fileId,
    folderAddress,
    detailsAddress,
    addressOf: ({ id, type }) => (type === 'folder' ? folderAddress(id) : detailsAddress(id)),
  };
}

import { useRouteAddress } from '@dashloom/core';
import { useLocation, useParams } from 'react-router-dom';

export interface CurrentView {
  /** "all", "frequent", "starred" or "private", unless a group is shown. */
  id: string | undefined;
  groupId: string | undefined;
  /** The contact that is open, or "new". */
  contactId: string | undefined;
  isEditing: boolean;
  /** These contacts are outside the team's book, and so outside its groups and starred list. */
  isPrivate: boolean;
  /** The address of a contact in this view, or of the view itself, with its search, order and page. */
  addressOf: (contactId?: string, mode?: 'edit') => string;
}

export function useCurrentView(): CurrentView {
  const { id, groupId, contactId, mode } = useParams();
  const { search } = useLocation();
  const routeAddress = useRouteAddress();
  return {
    id,
    groupId,
    contactId,
    isEditing: mode === 'edit',
    isPrivate: id === 'private',
    addressOf: (opened, openedFor) =>
      `${routeAddress(groupId ? 'group' : 'view', { id, groupId, contactId: opened, mode: openedFor })}${search}`,
  };
}

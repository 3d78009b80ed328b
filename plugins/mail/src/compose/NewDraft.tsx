import { useAddressParams } from '@dashloom/core';
import { newId } from '@dashloom/core/api';
import { useState, type ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { useCurrentView } from '../useCurrentView';

/** Ids that were made a moment ago, so that the backend need not be asked whether it has them. */
export const unusedIds = new Set<string>();

function unusedId(): string {
  const id = newId();
  unusedIds.add(id);
  return id;
}

/** Gives a draft its address before it is stored, so that the first save changes nothing under the writer. */
export function NewDraft(): ReactElement {
  const { addressOf } = useCurrentView();
  const [params] = useAddressParams();
  const [id] = useState(unusedId);
  return <Navigate replace to={addressOf(id, { compose: 'new', ...Object.fromEntries(params) })} />;
}

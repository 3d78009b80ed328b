import { useBasePath } from '@dashloom/core';
import { useLocation, useParams } from 'react-router-dom';

export interface CurrentView {
  view: 'active' | 'reminders' | 'archive';
  labelId: string | undefined;
  /** The open note, or "new". */
  noteId: string | undefined;
  /** This view with its search, and with a note open or none. */
  addressOf: (noteId?: string) => string;
}

/** An address is a view (nothing, "reminders", "archive" or "labels/<handle>/<id>"), and then the open note. */
export function useCurrentView(): CurrentView {
  const { id, labelHandle, labelId, noteId } = useParams();
  const { search } = useLocation();
  const basePath = useBasePath();
  const view = id === 'reminders' || id === 'archive' ? id : 'active';
  const isLabel = id === 'labels' && !!labelId;
  const segments = [id, labelHandle, labelId, noteId];
  const length = isLabel ? 3 : Number(view !== 'active');
  return {
    view,
    labelId: isLabel ? labelId : undefined,
    noteId: segments[length],
    addressOf(opened) {
      const path = [...segments.slice(0, length), opened].flatMap((part) =>
        part ? encodeURIComponent(part) : [],
      );
      return ([basePath, ...path].join('/') || '/') + search;
    },
  };
}

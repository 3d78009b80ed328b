import type { CardEdit, Checklist, CheckItem, FullCard } from './generated';

export const toggled = (ids: string[], id: string, on: boolean): string[] =>
  on ? [...new Set([...ids, id])] : ids.filter((other) => other !== id);

const without = <Part extends { id: string }>(parts: Part[], id: string): Part[] =>
  parts.filter((part) => part.id !== id);

const inserted = <Part extends { id: string }>(parts: Part[], part: Part, index = parts.length): Part[] =>
  without(parts, part.id).toSpliced(index, 0, part);

/** The fields that an edit changes. The handler and the screen's preview both use it. */
export function applyEdit(card: FullCard, edit: CardEdit): Partial<FullCard> {
  const { checklists, attachments, idAttachmentCover } = card;
  const withItems = (change: (checklist: Checklist) => CheckItem[]): Checklist[] =>
    checklists.map((checklist) => ({ ...checklist, checkItems: change(checklist) }));

  switch (edit.kind) {
    case 'label':
      return { idLabels: toggled(card.idLabels, edit.id, edit.on) };
    case 'member':
      return { idMembers: toggled(card.idMembers, edit.id, edit.on) };
    case 'subscribed':
    case 'dueComplete':
    case 'archived':
      return { [edit.kind]: edit.on };
    case 'addChecklist':
      return { checklists: inserted(checklists, edit.checklist, edit.index) };
    case 'addItem':
      return {
        checklists: withItems(({ id, checkItems }) =>
          id === edit.checklistId ? inserted(checkItems, edit.item, edit.index) : checkItems,
        ),
      };
    case 'check':
      return {
        checklists: withItems(({ checkItems }) =>
          checkItems.map((item) => (item.id === edit.id ? { ...item, checked: edit.on } : item)),
        ),
      };
    case 'rename': {
      const renamed = <Part extends { id: string }>(part: Part): Part =>
        part.id === edit.id ? { ...part, name: edit.name } : part;
      return { checklists: withItems(({ checkItems }) => checkItems.map(renamed)).map(renamed) };
    }
    case 'attach':
      return {
        attachments: inserted(attachments, edit.attachment, edit.index),
        idAttachmentCover: edit.asCover ? edit.attachment.id : idAttachmentCover,
      };
    case 'cover':
      return { idAttachmentCover: edit.id };
    case 'remove':
      return {
        checklists: without(
          withItems(({ checkItems }) => without(checkItems, edit.id)),
          edit.id,
        ),
        attachments: without(attachments, edit.id),
        idAttachmentCover: idAttachmentCover === edit.id ? '' : idAttachmentCover,
      };
  }
}

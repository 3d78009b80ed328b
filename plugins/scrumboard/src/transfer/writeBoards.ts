import type { FileData } from '@dashloom/core/api';
import { embedFile } from '@dashloom/core/transfer';
import type { Board, FullCard } from '../api/generated';
import type { BoardContext } from '../api/records';
import { fullBoard } from '../api/replies';
import { FILE_FORMAT, FILE_VERSION, type PortableBoard, type PortableCard } from './PortableBoard';

/** What a file holds of a card just as it is stored. */
const cardFields = [
  'id',
  'name',
  'description',
  'start',
  'due',
  'dueComplete',
  'archived',
  'subscribed',
  'idMembers',
  'idLabels',
  'idAttachmentCover',
  'checklists',
] as const;

async function toPortableCard({ store }: BoardContext, card: FullCard): Promise<PortableCard> {
  const attachments = await Promise.all(
    card.attachments.map(async (file) => ({
      ...file,
      src: file.src && embedFile(await store.blobs.get(file.src)),
    })),
  );
  const activities = (card.activities ?? []).map(({ type, idMember, memberName, message, time }) => ({
    type,
    idMember,
    memberName,
    message,
    time,
  }));
  const kept = Object.fromEntries(cardFields.map((field) => [field, card[field]]));
  return { ...(kept as Pick<FullCard, (typeof cardFields)[number]>), attachments, activities };
}

async function toPortable(context: BoardContext, boardId: string): Promise<PortableBoard> {
  const { name, description, settings, members, labels, lists, cards } = await fullBoard(context, boardId);
  const byId = new Map(cards.map((card) => [card.id, card]));
  return {
    name,
    description,
    settings,
    members: members.map((member) => ({ id: member.id, name: member.name })),
    labels: labels.map((label) => ({ id: label.id, name: label.name, class: label.class })),
    lists: lists.map(({ id: _id, ...list }) => list),
    cards: await Promise.all(
      lists.flatMap(({ idCards }) => idCards.map((id) => toPortableCard(context, byId.get(id) as FullCard))),
    ),
  };
}

export async function writeBoards(context: BoardContext, stored: Board[]): Promise<FileData> {
  const boards: PortableBoard[] = [];
  for (const { id } of stored) boards.push(await toPortable(context, id));
  const bytes = new TextEncoder().encode(
    `${JSON.stringify({ format: FILE_FORMAT, version: FILE_VERSION, boards }, null, 2)}\n`,
  );
  return { name: `${stored.length === 1 ? stored[0]?.uri : 'boards'}.json`, type: 'application/json', bytes };
}

import { addDays, newId, type FileData } from '@dashloom/core/api';
import { addComment } from './activities';
import { createBoard } from './createBoard';
import type { Attachment, Checklist, NewCard, Seed } from './generated';
import type { BoardContext } from './records';
import { colleagues, sampleBoards, type SampleBoard, type SampleCard } from './sampleBoards';

const HOUR = 3_600_000;

const outsiderId = (key: string): string => `sample-${key}`;

function wireframe(name: string, hue: number): FileData {
  const bar = (y: number, width: number, lightness: number): string =>
    `<rect x="104" y="${y}" width="${width}" height="14" rx="4" fill="hsl(${hue} 55% ${lightness}%)"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 160"><rect width="320" height="160" fill="hsl(${hue} 60% 80%)"/><rect x="88" y="24" width="144" height="160" rx="16" fill="white"/>${bar(44, 56, 72)}${bar(68, 112, 92)}${bar(90, 112, 92)}${bar(116, 112, 52)}</svg>`;
  return { name, type: 'image/svg+xml', bytes: new TextEncoder().encode(svg) };
}

function toChecklist([name, ...items]: NonNullable<SampleCard['checklist']>): Checklist {
  const checkItems = items.map((item) => ({
    id: newId(),
    name: item.replace(/^x /, ''),
    checked: item.startsWith('x '),
  }));
  return { id: newId(), name, checkItems };
}

async function toCard({ store, user, today, now }: BoardContext, sample: SampleCard): Promise<NewCard> {
  const { name, description, due, checklist, sketch, link } = sample;
  const time = new Date(now.getTime() - 30 * HOUR).toISOString();
  const attachments: Attachment[] = [];
  if (sketch) {
    const { id: src } = await store.blobs.put(wireframe(...sketch));
    attachments.push({ id: 'sketch', type: 'image', name: sketch[0], src, time });
  }
  if (link) attachments.push({ id: 'link', type: 'link', name: link[0], url: link[1], time });
  return {
    id: name,
    name,
    description,
    due: due === undefined ? null : addDays(today, due),
    dueComplete: sample.done,
    idLabels: sample.labels,
    idMembers: sample.members?.map((key) => (key === 'me' ? user.id : outsiderId(key))),
    checklists: checklist && [toChecklist(checklist)],
    attachments,
    idAttachmentCover: sketch && 'sketch',
  };
}

async function addSample(
  context: BoardContext,
  { color, labels, lists, ...naming }: SampleBoard,
): Promise<void> {
  const all = Object.values(lists).flat();
  const { cardsByGivenId } = await createBoard(context, {
    ...naming,
    settings: { color, subscribed: true },
    members: Object.entries(colleagues).map(([key, name]) => ({ id: outsiderId(key), name })),
    labels: Object.entries(labels).map(([name, labelColor]) => ({ id: name, name, class: labelColor })),
    lists: Object.entries(lists).map(([name, cards]) => ({ name, idCards: cards.map((card) => card.name) })),
    cards: await Promise.all(all.map((sample) => toCard(context, sample))),
  });
  for (const { name, comments = [] } of all) {
    const card = cardsByGivenId.get(name);
    for (const [who, hoursAgo, text] of comments) {
      const user = { ...context.user, id: outsiderId(who), name: colleagues[who] };
      const now = new Date(context.now.getTime() - hoursAgo * HOUR);
      if (card) await addComment({ ...context, user, now }, card, text);
    }
  }
}

/** Each user gets their own, shared with sample people only, so that no words are put in an account's mouth. */
export const samples: Seed = {
  async perUser(context) {
    for (const board of sampleBoards) await addSample(context, board);
  },
};

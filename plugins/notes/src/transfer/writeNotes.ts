import { pacer, packFiles, type FileData, type Store } from '@dashloom/core/api';
import { embedFile } from '@dashloom/core/transfer';
import type { Api, Note } from '../api/generated';

export const itemLine = ({ checked, text }: Note['checklist'][number]): string =>
  `[${checked ? 'x' : ' '}] ${text.replace(/[\r\n]+/g, ' ')}`;

/** JSON is YAML too. The count of items tells the checklist from a list that the text itself ends with. */
function markdownOf(note: Note, labels: string[], image: FileData | undefined): string {
  const { title, description, checklist, archive, time, reminder } = note;
  const facts = Object.entries({
    title,
    labels,
    archived: archive,
    updated: time,
    reminder,
    checklist: checklist.length,
    recordId: note.id,
  });
  const items = checklist.map((item) => `- ${itemLine(item)}\n`).join('');
  const picture =
    image && `![](${embedFile(image).replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'))})\n`;
  const head = ['---', ...facts.map(([key, value]) => `${key}: ${JSON.stringify(value)}`), '---', ''].join(
    '\n',
  );
  return [head, `${description}\n`, items, picture].filter(Boolean).join('\n');
}

export async function writeNotes(notes: Note[], store: Store<Api['models']>): Promise<FileData> {
  const names = new Map((await store.label.find()).map(({ id, name }) => [id, name]));
  const files: FileData[] = [];
  const pause = pacer();
  for (const note of notes) {
    await pause();
    const image = note.image ? await store.blobs.get(note.image) : undefined;
    const text = markdownOf(
      note,
      note.labels.flatMap((id) => names.get(id) ?? []),
      image,
    );
    files.push({
      name: `${note.heading}.md`,
      type: 'text/markdown; charset=utf-8',
      bytes: new TextEncoder().encode(text),
    });
  }
  return packFiles('notes.zip', files);
}

import { ROOT } from '../root';
import type { Seed } from './generated';
import { newRecord } from './newRecord';
import { sampleFiles, type SampleFolder } from './sampleFiles';

const HOURS_APART = 31;
const mediaTypes: Record<string, string> = { svg: 'image/svg+xml', csv: 'text/csv', md: 'text/markdown' };

export const samples: Seed = {
  async perUser({ store, now }) {
    let count = 0;
    async function fill(folderId: string, folder: SampleFolder): Promise<void> {
      for (const [name, content] of Object.entries(folder)) {
        const time = new Date(now.getTime() - ++count * HOURS_APART * 3_600_000);
        if (typeof content === 'string') {
          const type = mediaTypes[name.replace(/.*\./, '')] ?? 'text/plain';
          const blob = await store.blobs.put({ name, type, bytes: new TextEncoder().encode(content) });
          await store.file.insert(newRecord(folderId, name, time, blob));
        } else await fill((await store.file.insert(newRecord(folderId, name, time))).id, content);
      }
    }
    await fill(ROOT, sampleFiles);
  },
};

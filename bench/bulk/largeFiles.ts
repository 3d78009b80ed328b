import { randomBytes } from 'node:crypto';
import { signedInClient } from '../../e2e/support/apiClient';
import { flagsFor, type DatabaseKind } from '../support/databases';
import { judge, note } from '../support/Measure';
import { canReadMemory, peakMemory } from '../support/peakMemory';
import { processOf, startDashloom } from '../support/startServer';
import { download, post, type Client } from './Client';

const FILE_BYTES = 25 * 2 ** 20;
const MAILS = 20;

/** The memory that an upload and an export of mail take. */
export async function largeFiles(configFile: string, kind: DatabaseKind): Promise<void> {
  if (!canReadMemory) return note('Memory is only measured on Linux.');
  const database = flagsFor(await kind.create());
  const file = new Uint8Array(randomBytes(FILE_BYTES));
  const upload = (client: Client, bytes = file): Promise<object> =>
    post(client, 'mail-app/attachments', bytes);

  /** On a new server, which has no freed memory to use again. */
  async function measure(
    label: string,
    atMost: number,
    work: (client: Client) => Promise<unknown>,
  ): Promise<void> {
    const site = await startDashloom(configFile, { database });
    const client = await signedInClient(site, 'admin');
    await upload(client, file.subarray(0, 100));
    const start = performance.now();
    const { rest, added } = await peakMemory(processOf(site), () => work(client));
    judge(`MB added by ${label} on ${kind.name}`, added, { atMost });
    note(`It took ${((performance.now() - start) / 1000).toFixed(1)} s, from ${rest.toFixed(0)} MB at rest`);
  }

  const author = await signedInClient(await startDashloom(configFile, { database }), 'admin');
  for (let index = 0; index < MAILS; index++) {
    const attachments = [await upload(author)];
    await post(author, 'mail-app/save-draft', { id: `large${index}`, subject: 'Quokka', attachments });
  }
  await measure('an upload of 25 MB', 75, upload);
  await measure(`an export of ${MAILS} such mails`, 150, (client) =>
    download(client, 'mail-app/export?folderHandle=drafts&q=quokka', (MAILS * FILE_BYTES * 4) / 3),
  );
}

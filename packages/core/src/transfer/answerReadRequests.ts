import { valueAt } from '../manifest/json';
import { FileRefusal, type Position, type Question, type Reading, type Wording } from './Importer';
import { readFiles, type Reader, type ReadRequest } from './readFiles';
import { toRecordLines } from './recordLines';

const PREVIEWED = 5;

export interface WorkerRequest extends Omit<ReadRequest, 'files'> {
  importer: string;
  files: File[];
  /** The fields that the preview shows. */
  preview: string[];
}

/** A reading with its records packed for sending, since copying 50,000 objects would hold the page up. */
export interface PackedReading extends Omit<Reading<unknown>, 'records'> {
  records: { at: Position; name?: string }[];
  lines: Uint8Array<ArrayBuffer>;
  /** The first records' values, for the fields of the preview. */
  samples: unknown[][];
}

export type WorkerReply = { reading: PackedReading } | { wording: Wording; question?: Question };

function pack({ records, ...rest }: Reading<unknown>, preview: string[]): PackedReading {
  const valuesOf = (record: unknown): unknown[] => preview.map((field) => valueAt(record, field.split('.')));
  return {
    ...rest,
    records: records.map(({ at, record }) => ({
      at,
      name: valuesOf(record).find((value): value is string => !!value && typeof value === 'string'),
    })),
    lines: toRecordLines(records.map(({ record }) => record)),
    samples: records.slice(0, PREVIEWED).map(({ record }) => valuesOf(record)),
  };
}

async function answer(
  reader: Reader,
  { files, preview, answers, timeZone }: WorkerRequest,
): Promise<WorkerReply> {
  try {
    const loaded = await Promise.all(
      files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    );
    return { reading: pack(await readFiles(reader, { files: loaded, answers, timeZone }), preview) };
  } catch (error) {
    if (error instanceof FileRefusal) return { wording: error.wording, question: error.question };
    return { wording: { code: 'readerFailed', values: { reason: (error as Error).message } } };
  }
}

/** The whole job of the worker that reads files. */
export function answerReadRequests(readers: Record<string, Reader>): void {
  addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
    void answer(readers[data.importer] as Reader, data).then((reply) =>
      postMessage(reply, { transfer: 'reading' in reply ? [reply.reading.lines.buffer] : [] }),
    );
  });
}

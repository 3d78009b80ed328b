import { deflateSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { FileData } from '../api/Store';

type Bytes = FileData['bytes'];

/** So much is deflated in a few milliseconds. */
export const DEFLATED_AT_A_TIME = 2 ** 17;
const LEVEL = { level: 3 } as const;
/** An archive's offsets have 32 bits. */
const LONGEST_ARCHIVE = 2 ** 32 - 1;

/** Takes its file in one piece. The archive would keep a `ZipDeflate`'s buffers for each file until the end. */
class ShortEntry extends ZipPassThrough {
  override compression = 8;

  protected override process(bytes: Bytes): void {
    this.ondata(null, deflateSync(bytes, LEVEL), true);
  }
}

/** A zip archive that can be taken away while it is written. */
export class ZipWriter {
  private readonly written: Bytes[] = [];
  private length = 0;
  private readonly zip = new Zip((error, piece) => {
    if (error) throw error;
    this.length += piece.length;
    if (this.length > LONGEST_ARCHIVE)
      throw new Error('An archive holds at most 4 GB. Export fewer at a time.');
    this.written.push(piece as Bytes);
  });

  async deflate(name: string, bytes: Uint8Array, pause?: () => Promise<void> | undefined): Promise<void> {
    const entry = bytes.length > DEFLATED_AT_A_TIME ? new ZipDeflate(name, LEVEL) : new ShortEntry(name);
    this.zip.add(entry);
    for (let start = 0; start === 0 || start < bytes.length; start += DEFLATED_AT_A_TIME) {
      const end = start + DEFLATED_AT_A_TIME;
      entry.push(bytes.subarray(start, end), end >= bytes.length);
      await pause?.();
    }
  }

  /** Starts a file whose pieces are kept as they are. */
  store(name: string): Pick<ZipPassThrough, 'push'> {
    const entry = new ZipPassThrough(name);
    this.zip.add(entry);
    return entry;
  }

  end(): void {
    this.zip.end();
  }

  /** What has been written since the last time. */
  take(): Bytes[] {
    return this.written.splice(0);
  }
}

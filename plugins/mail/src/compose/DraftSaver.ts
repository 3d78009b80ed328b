import { ApiError, newId } from '@dashloom/core/api';
import type { Mail, SaveDraftBody } from '../api/generated';
import { fingerprint, type DraftContent } from './DraftContent';

/** Stores one writer's draft, a save at a time. It never writes over another tab's text: it makes a second draft. */
export class DraftSaver {
  private id: string;
  private stored: Mail | undefined;
  private readonly request: (body: SaveDraftBody) => Promise<Mail>;
  /** What the store may hold of this writer's: the last save, and attempts since then whose replies were lost. */
  private own: string[];
  private copyOf: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(id: string, stored: Mail | undefined, request: DraftSaver['request']) {
    this.id = id;
    this.stored = stored;
    this.request = request;
    this.own = stored ? [fingerprint(stored)] : [];
  }

  save(content: DraftContent): Promise<Mail> {
    const result = this.queue.then(() => this.write(content));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async write(content: DraftContent): Promise<Mail> {
    const { id, copyOf, stored, own } = this;
    const print = fingerprint(content);
    if (stored && own.length === 1 && own[0] === print) return stored;
    own.push(print);
    try {
      this.stored = await this.request({ ...content, id, copyOf, version: stored?.version });
      this.own = [print];
      return this.stored;
    } catch (error) {
      if (!(error instanceof ApiError) || ![404, 409].includes(error.status)) throw error;
      const current = error.current as Mail | undefined;
      // A star, a label or a failed send changes the version, and leaves the text alone.
      if (current && own.includes(fingerprint(current))) this.stored = current;
      else if (stored) Object.assign(this, { id: newId(), copyOf: id, stored: undefined, own: [] });
      else throw error;
      return this.write(content);
    }
  }
}

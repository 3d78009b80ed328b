// Totals, badges, sidebars and widgets ask the same few questions after every write, and each would read a whole table.
// So an answer is kept with the snapshot that it is true of, and the journal brings it up to any later one.
import { tablesIn, toTest, type Condition, type Group, type Grouping } from '@dashloom/core/internal/server';
import { LRUCache } from 'lru-cache';
import { keyOf, ownerIn } from '../questions';
import type { Session } from '../Session';
import { changesSince, positionOf, type Changes } from './journal';
import { KeptGroups } from './KeptGroups';

/** In groups, of about 100 bytes each. A question counts as twenty. */
const ROOM = 500_000;
const QUESTION_SIZE = 20;
/** A transaction that started before the latest was made needs an earlier one. */
const VERSIONS = 3;

export type Question = Grouping & { where: Condition };

interface Answer {
  groups: KeptGroups;
  position: string;
  /** Its snapshot is no newer than this. */
  madeAt: bigint;
}

export class KeptFigures {
  /** Those whose writes are in the journal. */
  tables = new Set<string>();
  /** The latest first. */
  private readonly answers = new LRUCache<string, Answer[]>({
    maxSize: ROOM,
    sizeCalculation: ([latest]) => QUESTION_SIZE + (latest?.groups.size ?? 0),
  });
  /** A sidebar asks many questions of one table. */
  private readonly seen = new WeakMap<Session, Map<string, Promise<Changes | undefined>>>();
  private forgottenAt = 0n;

  forget(): void {
    this.forgottenAt = process.hrtime.bigint();
    this.answers.clear();
  }

  async ask(
    session: Session,
    table: string,
    { limit, ...question }: Question,
    count: () => Promise<Group[]>,
  ): Promise<Group[]> {
    const [key, owner] = [keyOf(table, question), ownerIn(question.where)];
    // A writer must read the rows themselves, to conflict with those who change them.
    const canKeep = session.isReading && this.tables.has(table) && tablesIn(question.where).length === 0;
    if (!canKeep || key === undefined || owner === undefined) return count();

    const known = this.answers.get(key)?.find(({ madeAt }) => madeAt < session.startedAt);
    const changes = known && (await this.changes(session, table, owner, known.position));
    if (changes?.rows.length === 0) return (known as Answer).groups.first(limit);

    const followed =
      changes && known.groups.after(changes.rows, await toTest(question.where, async () => []));
    const groups = followed ?? (await KeptGroups.of(await count(), question));
    const position = changes?.position ?? (await positionOf(session));
    const versions = this.answers.get(key) ?? [];
    if ((versions[0]?.madeAt ?? this.forgottenAt) < session.startedAt)
      this.answers.set(
        key,
        [{ groups, position, madeAt: process.hrtime.bigint() }, ...versions].slice(0, VERSIONS),
      );
    return groups.first(limit);
  }

  private changes(...[session, ...place]: Parameters<typeof changesSince>): Promise<Changes | undefined> {
    const ofSession = this.seen.get(session) ?? new Map<string, Promise<Changes | undefined>>();
    const key = JSON.stringify(place);
    const changes = ofSession.get(key) ?? changesSince(session, ...place);
    this.seen.set(session, ofSession.set(key, changes));
    return changes;
  }
}

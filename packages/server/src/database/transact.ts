import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, diskFull } from '@dashloom/core/internal/server';
import { WrongConnection, type Connection } from './Connections';
import type { Engine, Mode } from './Engine';
import { Session } from './Session';

/** How long a transaction goes on trying while another process holds the database. */
const PATIENCE = 60_000;
const LONGEST_PAUSE = 50;

type Work<Result> = (session: Session) => Promise<Result>;

/** The driver's errors are kept apart from the work's own, which may look just like them. */
type Outcome<Result> =
  | { result: Result }
  | { thrown: unknown }
  | { failure: unknown; stage: 'connect' | 'begin' | 'work' | 'commit' };

export function unavailable(
  cause: unknown,
  message = 'The database cannot be reached. Try again shortly.',
): ApiError {
  return Object.assign(new ApiError(503, 'unavailable', message), { cause });
}

const send = (connection: Connection, statement: string): Promise<unknown> =>
  connection.run({ sql: statement, parameters: [] });

const onlyReads = (mode: Mode): boolean => mode === 'reading' || mode === 'scanning';

async function attempt<Result>(
  engine: Engine,
  connection: Connection,
  mode: Mode,
  work: Work<Result>,
): Promise<Outcome<Result>> {
  const session = new Session(engine, connection, onlyReads(mode));
  let stage: 'begin' | 'work' | 'commit' = 'begin';
  let outcome: Outcome<Result>;
  try {
    await send(connection, engine.begin[mode]);
    stage = 'work';
    try {
      outcome = { result: await work(session) };
    } catch (thrown) {
      outcome = { thrown };
    }
    const failure = await session.end();
    if (failure) throw failure;
    if ('result' in outcome) {
      stage = 'commit';
      await send(connection, 'commit');
      return outcome;
    }
  } catch (failure) {
    outcome = { failure, stage };
  }
  // This fails where the database has already ended the transaction.
  await send(connection, 'rollback').catch(() => undefined);
  return outcome;
}

const busy = (cause: unknown): ApiError => unavailable(cause, 'The database is busy. Try again shortly.');

/** Runs the work in a transaction, and again for as long as it is known to have stored nothing because of a conflict. */
export async function transact<Result>(engine: Engine, wanted: Mode, work: Work<Result>): Promise<Result> {
  let mode = wanted;
  let firstFailureAt: number | undefined;
  for (let failures = 0; ;) {
    const outcome = await engine
      .connectionsFor(mode)
      .use((connection) => attempt(engine, connection, mode, work))
      .catch((failure: unknown): Outcome<Result> => ({ failure, stage: 'connect' }));
    if ('result' in outcome) return outcome.result;
    if ('thrown' in outcome) throw outcome.thrown;

    const { failure, stage } = outcome;
    if (failure instanceof WrongConnection) {
      ({ mode } = failure);
      continue;
    }
    if (stage === 'connect') throw unavailable(failure);
    const diagnosis = engine.diagnose(failure);
    if (!diagnosis) throw failure;
    if (diagnosis === 'full') throw Object.assign(diskFull(), { cause: failure });
    if (diagnosis === 'crowded' && mode !== 'shared') throw busy(failure);
    if (diagnosis === 'away' || diagnosis === 'silent') {
      if (stage === 'commit' && !onlyReads(mode))
        throw unavailable(failure, 'The database went away, and the change may or may not have been stored.');
      // A pooled connection may have died unnoticed, and the next one may be sound.
      if (stage !== 'begin' || diagnosis === 'silent') throw unavailable(failure);
    }
    firstFailureAt ??= performance.now();
    if (performance.now() - firstFailureAt > PATIENCE) throw busy(failure);
    await sleep(Math.random() * Math.min(4 * 2 ** failures++, LONGEST_PAUSE));
    // Alone it can neither conflict nor run out of locks, so a much-wanted record starves nobody.
    if (mode === 'shared' && (failures >= engine.sharedAttempts || diagnosis === 'crowded')) mode = 'alone';
  }
}

import { ApiError } from '../../api/ApiError';
import type { Caller } from '../../api/contract';
import type { Reply } from '../Reply';
import { equals, plainRow } from '../../store/Driver';
import { nextCreated } from '../../store/rows';
import { removalCutoff } from '../../store/StoreContext';
import { digest } from '../../accounts/expiring';
import type { Call } from '../Call';
import { housekeep } from '../housekeep';
import type { WriteReceipt } from '../../endpoints/generated';
import type { Invocation } from '../runHandler';

const TABLE = 'core/writeReceipt';
const LONGEST_REPLY = 2 ** 20;
/** What is kept for each user. `length` counts the replies' characters. */
const KEPT = { count: 500, length: 4 * 2 ** 20 };
/** How far a user may go over that, so that most writes need not look at the other receipts. */
const SLACK = { count: 50, length: 2 ** 20 };

const secretField = /"[\w-]*(token|secret(?!ar)|password)[\w-]*":/i;

function mayKeep(reply: Reply): reply is Reply & { body?: string } {
  const { body = '' } = reply;
  return typeof body === 'string' && body.length <= LONGEST_REPLY && !secretField.test(body);
}

/** The key is its salt and is not stored, so no password can be guessed from it. A file counts by name and size. */
const requestDigest = (key: string, { pluginId, name, query, body }: Invocation): string =>
  digest(
    JSON.stringify([key, pluginId, name, query, body], (_field, value: unknown) =>
      value instanceof Uint8Array ? value.length : value,
    ),
  );

function repeatOf({ request, reply }: WriteReceipt, repeated: string, { token }: Caller): Reply {
  if (!reply)
    throw new ApiError(409, 'alreadyDone', 'The write with this Idempotency-Key is already stored.');
  if (request === repeated) return reply;
  throw new ApiError(422, 'keyReused', 'Another write is already stored with this Idempotency-Key.', {
    // The first write may have been to a plugin that this token is not for.
    current: reply.body && !token?.plugins ? JSON.parse(reply.body) : undefined,
  });
}

async function dropOldest(call: Call, user: Caller): Promise<void> {
  const { transaction } = await call.storeContext('core');
  const rows = await transaction.select(TABLE, {
    where: equals('$owner', user.id),
    order: [{ field: '$created', descending: true }],
  });
  let length = 0;
  for (const [index, { id, data }] of rows.entries()) {
    length += (data as Partial<WriteReceipt>).reply?.body?.length ?? 0;
    if (index >= KEPT.count || length > KEPT.length) await transaction.delete(TABLE, user.id, id);
  }
}

/**
 * Makes writes safe to repeat. A receipt is stored in the write's own transaction, so there is either both or neither.
 * It goes past the store, which would announce it to the user's screens.
 */
export class WriteReceipts {
  /** By user, what has been added since their oldest receipts were dropped. */
  private readonly added = new Map<string, typeof SLACK>();
  private readonly underWay = new Map<string, Promise<void>>();

  /** A source may keep a write whose call then fails, so a repeat must wait to find the first one's receipt. */
  inTurn(key: string, call: () => Promise<Reply>): Promise<Reply> {
    const reply = (this.underWay.get(key) ?? Promise.resolve()).then(call);
    const end: Promise<void> = reply
      .then(
        () => undefined,
        () => undefined,
      )
      .finally(() => this.underWay.get(key) === end && this.underWay.delete(key));
    this.underWay.set(key, end);
    return reply;
  }

  /** Runs the write, unless the user has stored one with this key. */
  async once(
    call: Call,
    user: Caller,
    { key, ...invocation }: Invocation & { key: string },
    write: () => Promise<Reply>,
  ): Promise<Reply> {
    const context = await call.storeContext('core');
    const { transaction, now } = context;
    const [id, request] = [digest(key), requestDigest(key, invocation)];
    const earlier = await transaction.get(TABLE, user.id, id);
    if (earlier && (earlier.removedAt ?? 0) >= removalCutoff(context))
      return repeatOf(earlier.data as unknown as WriteReceipt, request, user);

    const reply = await write();
    const kept = mayKeep(reply) ? reply : undefined;
    await transaction.put(TABLE, {
      ...plainRow(user.id, id, { id, version: 1, request, ...(kept && { reply: kept }) }),
      created: nextCreated(now),
      // The sweep deletes it after a day, as it does any removed record.
      removedAt: now.getTime(),
    });
    call.followUps.push(() => this.keepBounded(call, user, kept?.body?.length ?? 0));
    return reply;
  }

  private async keepBounded({ surroundings }: Call, user: Caller, length: number): Promise<void> {
    // What was added before this start is not known.
    const before = this.added.get(user.id) ?? SLACK;
    const added = { count: before.count + 1, length: before.length + length };
    const isDue = added.count > SLACK.count || added.length > SLACK.length;
    this.added.set(user.id, isDue ? { count: 0, length: 0 } : added);
    if (isDue) await housekeep(surroundings, (call) => dropOldest(call, user));
  }
}

import type { Caller } from '@dashloom/core/api';
import {
  authenticate,
  EVERYTHING,
  HEARTBEAT_INTERVAL,
  canReceive,
  REPLAY_WINDOW,
  SESSION_CHANGE,
} from '@dashloom/core/internal/server';
import type { Announcement } from '../database/Database';
import type { Service } from '../Service';

/** A reader with this many events unread is dropped. It catches up when it comes back. */
const MOST_UNREAD = 200;
const MOST_REPLAYED = 1000;

interface Stream {
  user: Caller;
  authorization: string | null;
  write(text: string): void;
  end(): void;
}

const encoder = new TextEncoder();
const eventOf = (tables: string[]): string => `data: ${JSON.stringify(tables)}\n\n`;

/** Server-sent events: each user's stream names the tables in which their records have changed, and no more. */
export class ChangeStreams {
  private readonly service: Service;
  private readonly streams = new Set<Stream>();
  private readonly heartbeat = setInterval(
    () => this.streams.forEach((stream) => this.recheck(stream)),
    HEARTBEAT_INTERVAL,
  ).unref();
  private recent: { at: number; announcement: Announcement }[] = [];
  private isClosed = false;

  private constructor(service: Service) {
    this.service = service;
  }

  static async start(service: Service): Promise<ChangeStreams> {
    const streams = new ChangeStreams(service);
    await service.database.listen({
      onChanges: (announcement) => streams.hear(announcement),
      onGap: () => streams.catchUp(),
    });
    await service.presence.start({
      authenticate(authorization) {
        const check = authenticate(service.host, authorization);
        service.track(check.catch(() => undefined));
        return check;
      },
      onPeerLost: () => streams.catchUp(),
    });
    return streams;
  }

  get size(): number {
    return this.streams.size;
  }

  /** Rejects with an ApiError for anyone who is not signed in. */
  async open(authorization: string | null, aborted?: AbortSignal): Promise<Response> {
    const user = await authenticate(this.service.host, authorization);
    // A script that listens is not its owner having the app open.
    const release = user.token ? undefined : this.service.presence.hold(user.id, authorization ?? '');
    let stream: Stream;
    const drop = (): boolean => {
      const wasOpen = this.streams.delete(stream);
      if (wasOpen) release?.();
      return wasOpen;
    };
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          stream = {
            user,
            authorization,
            write: (text) => {
              if (!this.streams.has(stream)) return;
              controller.enqueue(encoder.encode(text));
              if ((controller.desiredSize ?? 0) <= 0) stream.end();
            },
            end: () => drop() && controller.close(),
          };
          this.streams.add(stream);
          stream.write(': open\n\n');
          this.tell(
            stream,
            this.latest().flatMap(({ announcement }) => announcement),
          );
          if (this.isClosed) stream.end();
        },
        cancel: () => void drop(),
      },
      { highWaterMark: MOST_UNREAD },
    );
    // Nothing would cancel the stream of a browser that left before it was answered.
    if (aborted?.aborted) drop();
    // The last header keeps nginx from holding events back.
    return new Response(body, {
      headers: {
        'Content-Type': 'text/event-stream',
        'Cache-Control': 'no-store, no-transform',
        'X-Content-Type-Options': 'nosniff',
        'X-Accel-Buffering': 'no',
      },
    });
  }

  /** A hidden tab holds no stream, and says in this way that its user is still there. */
  async noteHidden(authorization: string | null): Promise<Response> {
    const user = await authenticate(this.service.host, authorization);
    if (!user.token) this.service.presence.extend(user.id, authorization ?? '');
    return new Response(null, { status: 204 });
  }

  close(): void {
    this.service.presence.stop();
    this.isClosed = true;
    clearInterval(this.heartbeat);
    for (const stream of this.streams) stream.end();
  }

  private catchUp(): void {
    for (const stream of this.streams) {
      stream.write(eventOf([EVERYTHING]));
      this.recheck(stream);
    }
  }

  private latest(): ChangeStreams['recent'] {
    return this.recent.filter(({ at }) => at > Date.now() - REPLAY_WINDOW);
  }

  private hear(announcement: Announcement): void {
    this.recent = [...this.latest().slice(-MOST_REPLAYED), { at: Date.now(), announcement }];
    const [, changedUsers] = announcement.find(([table]) => table === SESSION_CHANGE) ?? [];
    for (const stream of this.streams) {
      // Its browser connects again, and is then let in or not as the account now stands.
      if (changedUsers?.includes(stream.user.id)) stream.end();
      else this.tell(stream, announcement);
    }
  }

  private tell(stream: Stream, announcement: Announcement): void {
    const tables = announcement
      .filter(
        ([table, audience]) =>
          table !== SESSION_CHANGE && canReceive(this.service.host.app, stream.user, table, audience),
      )
      .map(([table]) => table);
    if (tables.length > 0) stream.write(eventOf([...new Set(tables)]));
  }

  /** Catches what is not announced: a token that runs out, and a command that changes an SQLite file. */
  private recheck(stream: Stream): void {
    const check = authenticate(this.service.host, stream.authorization).then(
      ({ role }) =>
        role.join() === stream.user.role.join() ? stream.write(': still here\n\n') : stream.end(),
      () => stream.end(),
    );
    this.service.track(check);
  }
}

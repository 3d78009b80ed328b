import { createParser } from 'eventsource-parser';
import { EVERYTHING, HEARTBEAT_INTERVAL, REPLAY_WINDOW, type ConnectionEvents } from '../../api/Connection';

export type StreamEvents = Pick<ConnectionEvents, 'currentToken' | 'onChange' | 'onMissed'>;

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 10_000;

/** Reads one stream to its end. EventSource cannot send a token in a header, and an address gets logged. */
async function readStream(
  url: string,
  events: StreamEvents,
  stopped: AbortSignal,
  onOpen: () => void,
): Promise<void> {
  const connection = new AbortController();
  const abort = (): void => connection.abort();
  stopped.addEventListener('abort', abort);
  // A connection that a sleep or a proxy has dropped just falls silent.
  let watchdog = setTimeout(abort, 2 * HEARTBEAT_INTERVAL);
  try {
    const headers = { Authorization: `Bearer ${events.currentToken()}`, Accept: 'text/event-stream' };
    const response = await fetch(url, { headers, cache: 'no-store', signal: connection.signal });
    // A 403 is for a user who now has to turn on two-factor sign-in.
    if (response.status === 401 || response.status === 403) events.onMissed();
    if (!response.ok || !response.body) return;
    onOpen();
    const parser = createParser({
      onEvent({ data }) {
        const tables = JSON.parse(data) as string[];
        if (tables.includes(EVERYTHING)) events.onMissed();
        else events.onChange(tables);
      },
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, 2 * HEARTBEAT_INTERVAL);
      parser.feed(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
    stopped.removeEventListener('abort', abort);
    abort();
  }
}

/** Holds a stream of changes open, and opens it again after each break. */
export async function keepStreaming(
  url: string,
  events: StreamEvents,
  stopped: AbortSignal,
  hasGap: boolean,
): Promise<void> {
  // The server replays its latest changes, which covers a first stream that opens promptly.
  const coveredUntil = Date.now() + REPLAY_WINDOW / 2;
  let pause = FIRST_PAUSE;
  for (let isFirst = !hasGap; !stopped.aborted; isFirst = false) {
    await readStream(url, events, stopped, () => {
      pause = FIRST_PAUSE;
      if (!isFirst || Date.now() > coveredUntil) events.onMissed();
    }).catch(() => undefined);
    // Spread out, so that a restarted server is not met by every tab at once.
    await new Promise((resolve) => setTimeout(resolve, pause * (1 + Math.random())));
    pause = Math.min(2 * pause, LONGEST_PAUSE);
  }
}

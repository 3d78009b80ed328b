import type pg from 'pg';
import type { ChangeListener } from '../Database';
import { CHANNEL, type Notice } from './notices';

const RECONNECT_INTERVAL = 500;

function parseNotice(payload = ''): Partial<Notice> {
  try {
    return { ...(JSON.parse(payload) as Notice) };
  } catch {
    return {};
  }
}

/** A connection of its own that hears the other instances, and comes back when it is lost. */
export class Subscription {
  private readonly createClient: () => pg.Client;
  private readonly ownSender: string;
  private client: pg.Client | undefined;
  private connecting: Promise<unknown> | undefined;
  private retry: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(createClient: () => pg.Client, ownSender: string) {
    this.createClient = createClient;
    this.ownSender = ownSender;
  }

  start(listener: ChangeListener): Promise<void> {
    const connected = this.connect(listener);
    this.connecting = connected.catch(() => undefined);
    return connected;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    await this.connecting;
    await this.client?.end();
  }

  private async connect(listener: ChangeListener): Promise<void> {
    const client = this.createClient();
    client.on('notification', ({ payload }) => {
      const { sender, changes } = parseNotice(payload);
      if (sender === this.ownSender) return;
      if (Array.isArray(changes)) listener.onChanges(changes);
      else listener.onGap();
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      await client.end();
      throw error;
    }
    this.client = client.once('end', () => this.reconnect(listener));
  }

  private reconnect(listener: ChangeListener): void {
    this.client = undefined;
    if (this.isClosed) return;
    this.retry = setTimeout(() => {
      this.start(listener).then(
        () => listener.onGap(),
        () => this.reconnect(listener),
      );
    }, RECONNECT_INTERVAL);
  }
}

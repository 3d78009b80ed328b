/** How the client reaches a backend. */
export interface Connection {
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

export interface ConnectionEvents {
  currentUserId: () => string;
  currentRoles: () => string[];
  currentToken: () => string | undefined;
  /** Calls the listener whenever someone else is signed in, or nobody. */
  watchUser: (listener: () => void) => void;
  /** Changes may have gone unheard, to the user's own account too. */
  onMissed: () => void;
  /** Records that the user may read have changed in these tables, each "<plugin>/<model>". */
  onChange: (tables: string[]) => void;
  /** The browser's storage cannot be used, so changes last only until the tab closes. */
  onMemoryOnly: (cause: unknown) => void;
}

/** In a stream of changes, stands for every table. */
export const EVERYTHING = '*';
/** Lists the tables that a read rests on, or that a write has changed. A plugin's id stands for all of its own. */
export const TABLES_HEADER = 'X-Tables';
/** A stream is never silent for longer than this, in milliseconds. */
export const HEARTBEAT_INTERVAL = 25_000;
/** A new stream starts with the changes of this many milliseconds. */
export const REPLAY_WINDOW = 6000;
/** Announced, like a table, to a user whose tokens or roles have changed. */
export const SESSION_CHANGE = 'core/$session';

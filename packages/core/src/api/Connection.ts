/** How the client reaches a backend. */
export interface Connection {
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

export interface ConnectionEvents {
  currentUserId: () => string;
  /** Records that the user may read have changed in these tables, each "<plugin>/<model>". */
  onChange: (tables: string[]) => void;
  /** The browser's storage cannot be used, so changes last only until the tab closes. */
  onMemoryOnly: (cause: unknown) => void;
}

/** One line of JSON on standard output. No caller passes a query, header or body, since those hold the secrets. */
export function log(level: 'info' | 'error', message: string, fields: object = {}): void {
  console.log(JSON.stringify({ time: new Date().toISOString(), level, message, ...fields }));
}

export function logError(message: string, error: unknown): void {
  log('error', message, { error: error instanceof Error ? (error.stack ?? error.message) : String(error) });
}

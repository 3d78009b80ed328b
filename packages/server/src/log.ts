const lines: string[] = [];

function flush(): void {
  if (lines.length > 0) console.log(lines.splice(0).join('\n'));
}

process.on('exit', flush);

/** One line of JSON on standard output. No caller passes a query, header or body, since those hold the secrets. */
export function log(level: 'info' | 'error', message: string, fields: object = {}): void {
  const waiting = lines.push(JSON.stringify({ time: new Date().toISOString(), level, message, ...fields }));
  // Requests that end together share a write, which would take a tenth of each one's time.
  if (level === 'error') flush();
  else if (waiting === 1) setImmediate(flush);
}

export function logError(message: string, error: unknown, requestId?: string): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
  log('error', message, { requestId, error: text });
}

/** Never empty, since that would read as success. Node's error for a refused connection can have no message. */
export const causeInWords = (error: unknown): string =>
  (error instanceof Error && error.message) || String(error) || 'It gave no reason.';

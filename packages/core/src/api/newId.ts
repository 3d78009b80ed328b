/** A random id. `crypto.randomUUID` is missing on plain HTTP, where demos also get opened. */
export function newId(bytes = 10): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

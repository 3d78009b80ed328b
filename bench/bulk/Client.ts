import { ok } from 'node:assert';
import type { apiClient } from '../../e2e/support/apiClient';

export type Client = ReturnType<typeof apiClient>;

export async function post<Reply>(
  client: Client,
  path: string,
  body: object | Uint8Array<ArrayBuffer>,
): Promise<Reply> {
  const response = await client.send(path, {
    method: 'POST',
    body: body instanceof Uint8Array ? body : JSON.stringify(body),
    headers: { Prefer: 'return=minimal' },
  });
  const text = await response.text();
  ok(response.ok, `${path}: ${text}`);
  return JSON.parse(text || 'null') as Reply;
}

/** Reads a reply to its end without keeping it, and checks that it has at least so many bytes. */
export async function download(client: Client, path: string, least: number): Promise<void> {
  const response = await client.send(path);
  let length = 0;
  for await (const piece of response.body ?? []) length += piece.length;
  ok(response.ok && length >= least, `${path}: ${response.status}, with ${length} bytes`);
}

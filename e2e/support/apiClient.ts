import { expect } from '@playwright/test';

/** Calls the API beneath a site's address, as plain HTTP. */
export function apiClient(site: string, token?: string) {
  const authorization = token ? { Authorization: `Bearer ${token}` } : undefined;
  const send = (path: string, init: RequestInit = {}) =>
    fetch(`${site}api/${path}`, {
      ...init,
      headers: { ...authorization, ...(init.headers as Record<string, string>) },
    });
  async function json(path: string, init?: RequestInit) {
    const response = await send(path, init);
    const text = await response.text();
    return { status: response.status, body: text ? JSON.parse(text) : undefined };
  }
  return {
    token,
    send,
    get: (path: string) => json(path),
    post: (path: string, body: unknown = {}, headers = {}) =>
      json(path, { method: 'POST', body: JSON.stringify(body), headers }),
    upload: (body: BodyInit, type = 'application/octet-stream') =>
      json('vault/files', { method: 'POST', body, headers: { 'Content-Type': type } }),
    /** Collects the tables that the event stream names, until it ends. */
    async listen() {
      const response = await send('core/events');
      expect(response.status).toBe(200);
      const stream = { text: '', isOpen: true };
      const collect = new WritableStream<string>({ write: (chunk) => void (stream.text += chunk) });
      void response
        .body!.pipeThrough(new TextDecoderStream())
        .pipeTo(collect)
        .catch(() => undefined)
        .then(() => (stream.isOpen = false));
      return stream;
    },
  };
}

export async function signedInClient(site: string, name: string, password = name) {
  const { body } = await apiClient(site).post('auth', { email: name, password });
  expect(body).toHaveProperty('access_token');
  return apiClient(site, body.access_token);
}

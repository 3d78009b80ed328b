import { expect, it, onTestFinished, vi } from 'vitest';
import { backendApp, clientOf } from '../../../../core/src/dispatch/__tests__/startBackend';
import { open, usePlaces } from '../../database/__tests__/places';
import { createHttpApp } from '../../http/createHttpApp';
import { Service } from '../../Service';

async function start(place) {
  const service = await Service.start(backendApp, { database: await open(place), samples: true });
  const { app, endStreams } = await createHttpApp(service);
  onTestFinished(endStreams);
  return { service, fetch: async (path, init?) => app.request(path, init, { incoming: { socket: {} } }) };
}

it.each(usePlaces().kinds)(
  'follows streams, hidden tabs and signing out on $name',
  async ({ name, newPlace }) => {
    vi.spyOn(console, 'log').mockImplementation(() => undefined);
    const place = await newPlace();
    const first = await start(place);
    const second = name === 'SQLite' ? first : await start(place);
    const isConnected = () =>
      second.service.presence.connectedAmong(['staff'], 'tasks', 'admin').has('staff');
    expect((await first.fetch('/api/core/presence', { method: 'POST' })).status).toBe(401);

    for (const [method, path] of Object.entries({ GET: 'events', POST: 'presence' })) {
      const token = (await clientOf(first).post('auth', { email: 'staff', password: 'staff' })).body
        .access_token;
      expect(isConnected()).toBe(false);
      await first.fetch(`/api/core/${path}`, { method, headers: { Authorization: `Bearer ${token}` } });
      await expect.poll(isConnected).toBe(true);
      await clientOf(second, token).post('auth/sign-out', {});
      await expect.poll(isConnected).toBe(false);
    }

    // An API token's stream is nobody's presence, and ends when the token is revoked.
    const { access_token } = (await clientOf(first).post('auth', { email: 'staff', password: 'staff' })).body;
    const staff = clientOf(second, access_token);
    const { secret, token } = (await staff.post('core/tokens', { name: 'Listener' })).body;
    const stream = await first.fetch('/api/core/events', { headers: { Authorization: `Bearer ${secret}` } });
    expect(first.service.presence.connectedAmong(['staff'], 'tasks', 'admin').size).toBe(0);
    await staff.post('core/tokens/revoke', { id: token.id });
    expect(await stream.text()).toContain(': open');
  },
);

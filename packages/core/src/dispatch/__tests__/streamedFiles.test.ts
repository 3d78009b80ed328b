import { expect, it, vi } from 'vitest';
import { startBackend } from './startBackend';

async function start() {
  const { mirage, signIn, restart } = startBackend();
  const report = vi.fn();
  restart({ report });
  const [admin, staff] = [await signIn('admin'), await signIn('staff')];
  const { id } = (await admin.post('tasks/files', 'çay')).body;
  const download = ({ token }) =>
    mirage.fetch(`/api/tasks/files/${id}/twice`, { headers: { Authorization: `Bearer ${token}` } });
  return { admin, staff, download, report };
}

it('sends texts and stored files in their order', async () => {
  const { admin, download } = await start();
  const response = await download(admin);
  expect(response.headers.get('Content-Disposition')).toContain('twice.txt');
  expect(await response.text()).toBe('çay ☕ çay');
});

it('fails, and reports it, at a file that the caller may not read', async () => {
  const { staff, download, report } = await start();
  await expect((await download(staff)).text()).rejects.toMatchObject({ status: 404 });
  expect(report).toHaveBeenCalledOnce();
});

it('reads no further than the caller has, and not at all once they have signed out', async () => {
  const { admin, download } = await start();
  const reader = (await download(admin)).body.getReader();
  await reader.read();
  await reader.read();
  expect((await admin.post('auth/sign-out', {})).status).toBe(200);
  await expect(reader.read()).rejects.toMatchObject({ status: 401 });
});

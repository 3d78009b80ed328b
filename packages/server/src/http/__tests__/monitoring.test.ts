import { Hono } from 'hono';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { backendApp, clientOf } from '../../../../core/src/dispatch/__tests__/startBackend';
import { logRow, newTask, QUEUE, queueRow, TASK_LOG } from '../../../../core/src/store/tasks/StoredTask';
import { open, scratchFolder } from '../../database/__tests__/places';
import { Service } from '../../Service';
import { createHttpApp } from '../createHttpApp';

const TOKEN = 'a-token-of-the-test';
const site = new Hono()
  .get('/broken', () => Promise.reject(new Error('No such disk')))
  .get('*', (context) => context.html('A page'));

async function start(backend = {}, token = '') {
  vi.stubEnv('METRICS_TOKEN', token);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const database = await open({ dataFolder: scratchFolder() });
  const app = { ...backendApp, backend: { ...backendApp.backend, ...backend } };
  const service = await Service.start(app, { database, samples: false });
  const http = await createHttpApp(service, site);
  onTestFinished(http.endStreams);
  const fetch = async (path, init?) => http.app.request(path, init, { incoming: { socket: {} } });
  async function linesOf(requestId) {
    await new Promise(setImmediate);
    const lines = printed.mock.calls.flatMap(([text]) => text.split('\n')).map((line) => JSON.parse(line));
    return lines.filter((line) => line.requestId === requestId);
  }
  const scrape = (key = token) => fetch('/api/core/metrics', { headers: { Authorization: `Bearer ${key}` } });
  return { service, database, fetch, linesOf, scrape };
}

describe("a request's id", () => {
  it.each([
    ['POST', '/api/tasks/broken', 'A detail that stays on the backend'],
    ['GET', '/broken', 'No such disk'],
  ])('joins the failed reply to %s %s with its lines in the log', async (method, path, cause) => {
    const { fetch, linesOf } = await start();
    const reply = await fetch(path, { method });
    const requestId = reply.headers.get('X-Request-Id');
    expect(await reply.json()).toMatchObject({ error: { code: 'internal', requestId } });
    expect(await linesOf(requestId)).toMatchObject([
      { level: 'error', error: expect.stringContaining(cause) },
      { message: 'request', path, status: 500 },
    ]);
  });

  it.each([
    [0, 'of-the-proxy', false],
    [1, 'of-the-proxy', true],
    [1, 'call "support" now', false],
    [1, 'x'.repeat(65), false],
  ])('behind %i proxies takes "%s": %s', async (trustProxy, given, isTaken) => {
    const { fetch } = await start({ trustProxy });
    for (const path of ['/api/tasks', '/api/nothing', '/page']) {
      const { headers } = await fetch(path, { headers: { 'X-Request-Id': given } });
      expect(headers.get('X-Request-Id')).toMatch(isTaken ? given : /^[\da-f]{12}$/);
    }
  });
});

describe('metrics', () => {
  it('are closed without a token, to a wrong one, and refuse a weak one', async () => {
    const [closed, opened] = [await start(), await start({}, TOKEN)];
    const replies = [closed.scrape(), closed.scrape(TOKEN), opened.scrape('wrong'), opened.scrape('')];
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    await expect(start({}, 'short')).rejects.toThrow('METRICS_TOKEN must have at least 16');
  });

  it('count requests by pattern, and tell of streams, tasks, backups and the process', async () => {
    const backups = { cron: '0 3 * * *', folder: scratchFolder(), keep: 1 };
    const { service, database, fetch, scrape } = await start({ backups }, TOKEN);
    const figures = async () => (await (await scrape()).text()).split('\n');
    expect(await figures()).toContain('dashloom_backup_last_success_timestamp_seconds 0');

    const now = new Date();
    service.host.now = () => now;
    const task = (more = {}) => newTask({ plugin: 'core', kind: 'task', name: 'mailLink', ...more }, now);
    const run = { kind: 'job', name: 'backup' };
    await database.transaction(async (transaction) => {
      await transaction.put(QUEUE, queueRow(task(), now.getTime() - 90_000));
      await transaction.put(QUEUE, queueRow(task({ plugin: 'off' }), 0));
      await transaction.put(TASK_LOG, logRow('held', task(), 0));
      await transaction.put(TASK_LOG, logRow('runs', task(run), 5000));
      await transaction.put(TASK_LOG, logRow('runs', task({ ...run, error: 'Full' }), 9000));
    });
    const account = { displayName: 'Ada', email: 'ada@example.com', password: 'a long password' };
    const { body } = await clientOf({ fetch }).post('auth/register', account);
    await fetch('/api/core/events', { headers: { Authorization: `Bearer ${body.access_token}` } });
    for (const path of ['/api/tasks/hush1', '/api/tasks/hush2', '/api/hush', '/hush']) await fetch(path);

    const lines = await figures();
    expect(lines).toEqual(
      expect.arrayContaining([
        'dashloom_http_request_duration_seconds_count{method="GET",route="/api/tasks/:id",status="404"} 2',
        'dashloom_http_request_duration_seconds_count{method="GET",route="unknown",status="404"} 1',
        'dashloom_http_request_duration_seconds_count{method="GET",route="site",status="200"} 1',
        'dashloom_http_request_duration_seconds_bucket{method="GET",route="site",status="200",le="+Inf"} 1',
        'dashloom_event_streams 1',
        'dashloom_tasks{state="pending"} 2',
        'dashloom_tasks{state="failed"} 0',
        'dashloom_tasks{state="held"} 1',
        'dashloom_tasks_oldest_due_seconds 90',
        'dashloom_backup_last_success_timestamp_seconds 5',
        expect.stringMatching(/^process_resident_memory_bytes \d/),
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
      ]),
    );
    expect(lines.join()).not.toContain('hush');

    await database.close();
    expect((await figures()).filter((line) => /^dashloom_(tasks|backup|database)/.test(line))).toEqual([
      'dashloom_database_up 0',
    ]);
  });
});

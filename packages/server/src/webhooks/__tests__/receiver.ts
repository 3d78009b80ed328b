import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

export const HOOK_SECRET = `whsec_${Buffer.alloc(32, 'test').toString('base64')}`;

/** Verifies each webhook with the specification's own library. `answer` gives a status, or nothing to hang. */
export async function startReceiver(answer: (count: number) => number | undefined = () => 204) {
  const [seen, taken, forged] = [[], [], []];
  const server = createServer((request, response) => {
    void text(request).then(
      (body) => {
        const id = request.headers['webhook-id'];
        try {
          const event = new Webhook(HOOK_SECRET).verify(body, request.headers);
          const status = receiver.answer(seen.push(id));
          if (status < 300) taken.push({ id, ...event });
          if (status) response.writeHead(status, { Location: '/elsewhere' }).end();
        } catch (error) {
          forged.push(error.message);
          response.writeHead(401).end();
        }
      },
      () => undefined,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/hook?key=hidden`;
  const receiver = { url, answer, seen, taken, forged, close: () => server.close().closeAllConnections() };
  return receiver;
}

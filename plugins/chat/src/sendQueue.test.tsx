import { asNewUser } from '@dashloom/core/testing/screens';
import { expect, it } from 'vitest';
import { useSendQueue } from './sendQueue';

it("keeps a user's stuck message from screen to screen, and neither shows it to the next user nor makes them wait", async () => {
  const [ada, bob] = [asNewUser('ada'), asNewUser('bob')];
  ada(useSendQueue).enqueue('stuck', () => new Promise(() => undefined));
  expect(ada(useSendQueue).queuedIds()).toEqual(['stuck']);
  expect(bob(useSendQueue).queuedIds()).toEqual([]);
  const sent = new Promise((resolve) => bob(useSendQueue).enqueue('next', async () => resolve('sent')));
  expect(await sent).toBe('sent');
});

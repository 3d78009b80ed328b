import { testPlugin } from '@dashloom/core/testing';
import { expect, it } from 'vitest';

async function start() {
  const mails = [];
  const app = await testPlugin(new URL('../../plugin.json', import.meta.url), {
    samples: false,
    now: () => new Date('2027-01-06T12:00:00Z'),
    sendMail: (mail) => void mails.push(mail),
  });
  const company = (await app.staff.call('companiesCreate', { body: { name: 'Mill' } })).id;
  const addDeal = (name: string, more = {}) =>
    app.staff.call('dealsCreate', { body: { name, company, ...more } });
  return { ...app, mails, addDeal };
}

it("mails a won deal's owner and the managers", async () => {
  const { admin, staff, addDeal, mails } = await start();
  const { id } = await addDeal('Roof');
  const product = (await admin.call('productsCreate', { body: { name: 'Tiles', price: 600, cost: 1 } })).id;
  await staff.call('linesCreate', { body: { deal: id, product, quantity: 2 } });
  await staff.call('dealsActionWin', { body: { ids: [id] } });
  const text = expect.stringMatching(/Company: Mill\nOwner: Çağrı Işık\nTotal: €1,200.00\n\n.*deals/);
  expect(mails.toSorted((a, b) => a.to[0].localeCompare(b.to[0]))).toEqual(
    ['admin', 'staff'].map((name) => ({ to: [`${name}@example.com`], subject: 'Won: Roof', text })),
  );
});

it('reminds an owner in the morning of open deals that are overdue, or quiet for two weeks', async () => {
  const { staff, addDeal, runTasks } = await start();
  await addDeal('Late', { closeDate: '2027-01-05' });
  await addDeal('Quiet', { closeDate: '2027-06-01' });
  await addDeal('Lost', { closeDate: '2027-01-05', stage: 'lost' });
  async function bellAt(time: string) {
    await runTasks(new Date(time));
    return (await (await staff.fetch('/api/core/notifications')).json()).map(({ excerpt }) => excerpt);
  }
  expect(await bellAt('2027-01-06T12:00Z')).toEqual([]);
  expect(await bellAt('2027-01-08T12:00Z')).toEqual(['Late']);
  expect(await bellAt('2027-01-22T12:00Z')).toEqual(['Late, Quiet']);
});

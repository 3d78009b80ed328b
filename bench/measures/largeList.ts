import type { Browser, Locator, Page } from '@playwright/test';
import { statuses, type Customer } from '../customers/Customer';
import { makeCustomers } from '../customers/makeCustomers';
import { LIST_PAGE } from '../customers/ourApp';
import { firstRow, serveBoth, sortedBy } from '../customers/serveBoth';
import { openPage, slowProcessor } from '../support/browser';
import { afterwards } from '../support/cleanUp';
import { interleave } from '../support/interleave';
import { judge, note } from '../support/Measure';
import { noteProfiles } from '../support/profile';
import { timeClick } from '../support/stopwatch';

const ROUNDS = 7;
const PAGE_SIZE = 25;

interface App {
  page: Page;
  address: string;
  /** Opens whatever holds the filter's option. */
  statusOption: (status: string) => Promise<Locator>;
}

/** A control to click, and the record that must then come first. */
type Action = (app: App, round: number) => Promise<[Locator, Customer | undefined]>;

const records = makeCustomers(10_000);
const byName = sortedBy(records, 'name');

const actions: Record<string, Action> = {
  async Sort({ page }, round) {
    const field = round % 2 ? 'email' : 'balance';
    return [page.locator('thead').getByText(new RegExp(`^${field}$`, 'i')), sortedBy(records, field)[0]];
  },
  async Filter({ statusOption }, round) {
    const others = statuses.filter((status) => status !== byName[0]?.status);
    const chosen = others[round % others.length] ?? '';
    return [await statusOption(chosen), byName.find(({ status }) => status === chosen)];
  },
  Page: async ({ page }) => [page.getByRole('button', { name: /next page/i }), byName[PAGE_SIZE]],
};

/** Each sample starts from a new load, so that neither app has the reply in its cache. */
async function sample(app: App, action: Action, round: number): Promise<number> {
  const { page, address } = app;
  await page.goto('about:blank');
  await page.goto(address);
  await page.getByText(byName[0]?.name ?? '').waitFor();
  const [control, first] = await action(app, round);
  const restore = await slowProcessor(page, 4);
  const time = await timeClick(control, firstRow(first as Customer));
  await restore();
  // The peer would open with this order and filter.
  await page.evaluate(() => localStorage.clear());
  return time;
}

export default async function largeList(browser: Browser): Promise<void> {
  const sites = await serveBoth(records);
  const [ourPage, peerPage] = [await openPage(browser), await openPage(browser)];
  afterwards(() => Promise.all([ourPage.close(), peerPage.close()]));
  const apps: App[] = [
    {
      page: ourPage,
      address: sites.ours['HTTP/1.1'] + LIST_PAGE,
      async statusOption(name) {
        await ourPage.locator('[aria-haspopup=menu]', { hasText: 'Status' }).click();
        return ourPage.getByRole('menuitemradio', { name });
      },
    },
    {
      page: peerPage,
      address: `${sites.peer['HTTP/1.1']}#/customers`,
      statusOption: async (name) => peerPage.locator('li').getByRole('button', { name }),
    },
  ];
  for (const [name, action] of Object.entries(actions)) {
    const [ours = NaN, peer = NaN] = await interleave(apps, ROUNDS, (app, round) =>
      sample(app, action, round),
    );
    const holds = judge(`${name}, as a share of the peer's time`, ours / peer, { atMost: 0.5 });
    note(`${ours.toFixed(0)} ms against ${peer.toFixed(0)} ms`);
    if (!holds)
      await noteProfiles(browser, { Ours: apps[0] as App, Peer: apps[1] as App }, (app, round) =>
        sample(app, action, round),
      );
  }
}

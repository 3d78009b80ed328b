import type { Browser } from '@playwright/test';
import type { Customer } from '../customers/Customer';
import { makeCustomers } from '../customers/makeCustomers';
import { LIST_PAGE } from '../customers/ourApp';
import { firstRow, serveBoth, sortedBy } from '../customers/serveBoth';
import { interleave } from '../support/interleave';
import { judge, note } from '../support/Measure';
import { noteProfiles } from '../support/profile';
import { protocols, type Addresses } from '../support/serveSite';
import { timeColdLoad } from '../support/stopwatch';

const ROUNDS = 9;

const cases: [count: number, protocol: keyof Addresses][] = [
  ...protocols.map((protocol): [number, keyof Addresses] => [100, protocol]),
  [10_000, 'HTTP/2'],
];

export default async function coldList(browser: Browser): Promise<void> {
  for (const [count, protocol] of cases) {
    const records = makeCustomers(count);
    const sites = await serveBoth(records);
    const sight = firstRow(sortedBy(records, 'name')[0] as Customer);
    const apps = { Ours: sites.ours[protocol] + LIST_PAGE, Peer: `${sites.peer[protocol]}#/customers` };
    const sample = (address: string): Promise<number> => timeColdLoad(browser, address, sight);
    const [ours = NaN, peer = NaN] = await interleave(Object.values(apps), ROUNDS, sample);
    const holds = judge(
      `First row of ${count} over ${protocol}, as a share of the peer's time`,
      ours / peer,
      {
        atMost: 0.7,
      },
    );
    note(`${ours.toFixed(0)} ms against ${peer.toFixed(0)} ms`);
    if (!holds) await noteProfiles(browser, apps, sample);
  }
}

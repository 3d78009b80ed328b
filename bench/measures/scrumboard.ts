import type { Browser, Page } from '@playwright/test';
import { submitLogin } from '../../e2e/support/actions';
import { signedInClient } from '../../e2e/support/apiClient';
import { makeApp } from '../support/projects';
import { startDashloom } from '../support/startServer';

const LISTS = 4;
const CARDS = 1000;
const MOVES = 300;

const cards = Array.from({ length: CARDS }, (_, index) => ({
  id: String(index),
  name: `Card ${index}, with a name that takes two lines`,
  idLabels: ['label'],
  idMembers: ['admin'],
  due: index % 3 === 0 ? '2030-01-06' : null,
}));
const lists = Array.from({ length: LISTS }, (_, list) => ({
  name: `List ${list}`,
  idCards: cards.filter((_card, index) => index % LISTS === list).map(({ id }) => id),
}));
const board = { id: 'large', cards, lists, labels: [{ id: 'label', name: 'Label', class: 'blue' }] };

/** Lifts a card, sweeps it over every list and drops it, while the page notes the time of each frame. */
async function measureDrag(page: Page, title: string): Promise<void> {
  const device = await page.context().newCDPSession(page);
  await device.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyTime = async (): Promise<number> =>
    Number(
      (await device.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
        ?.value,
    ) * 1000;
  await page.locator('[data-kind=card]').first().hover();
  const frames = await page.evaluateHandle(
    '{ const times = []; const note = (time) => { times.push(time); requestAnimationFrame(note); }; requestAnimationFrame(note); times }',
  );
  const before = await busyTime();
  await page.mouse.down();
  for (let step = 0; step < MOVES; step++)
    await page.mouse.move(860 - 440 * Math.cos(step / 20), 560 + 160 * Math.sin(step / 7));
  await page.mouse.up();
  await page.getByText('Card moved').last().waitFor();
  const busy = (await busyTime()) - before;
  const times = (await frames.jsonValue()) as number[];
  const gaps = times
    .slice(1)
    .map((time, index) => time - Number(times[index]))
    .toSorted((a, b) => a - b);
  const at = (share: number): string => Number(gaps[Math.floor((gaps.length - 1) * share)]).toFixed(1);
  const drawn = await page.locator('[data-kind=card]').count();
  console.log(
    `${title}, ${drawn} cards drawn: frames of ${at(0.5)} ms (median), ${at(0.95)} ms (95th percentile), ${at(1)} ms (longest); ${(busy / MOVES).toFixed(1)} ms of main-thread CPU for each move`,
  );
}

async function scrollThroughEveryList(page: Page): Promise<void> {
  const scrollTo = (top: number): Promise<void> =>
    page
      .locator('[data-lane] ul')
      .evaluateAll((all, to) => all.forEach((list) => list.parentElement?.scrollTo(0, to)), top);
  while ((await page.locator('[data-kind=card]').count()) < CARDS) await scrollTo(1e6);
  await scrollTo(0);
}

export default async function scrumboard(browser: Browser): Promise<void> {
  const site = await startDashloom(makeApp({ backend: { kind: 'server' }, plugins: { scrumboard: {} } }));
  const api = await signedInClient(site, 'admin');
  await api.post('scrumboard-app/board/new', { board });
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  await page.goto(`${site}apps/scrumboard/boards/large`);
  await submitLogin(page, 'admin');
  await measureDrag(page, 'As opened');
  await page.reload();
  await scrollThroughEveryList(page);
  await measureDrag(page, 'After scrolling');

  const changes = async (since: number): Promise<{ revision: number; cards: { id: string }[] }> =>
    (await api.get(`scrumboard-app/board/changes?boardId=large&since=${since}`)).body;
  const whole = await changes(0);
  await api.post('scrumboard-app/card/update', {
    boardId: 'large',
    card: { id: whole.cards[0]?.id, name: 'Edited' },
  });
  const size = (reply: object): string => `${(JSON.stringify(reply).length / 1000).toFixed(1)} kB`;
  console.log(
    `The board is ${size(whole)}, and its refresh after an edit ${size(await changes(whole.revision))}`,
  );
  await page.close();
}

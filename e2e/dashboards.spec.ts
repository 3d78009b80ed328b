import type { Locator, Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, phone, withSettings } from './support/actions';
import { expect, test } from './support/test';
import { withOptions } from './support/workshop';

const ADDRESS = 'apps/dashboards/analytics';
const CHARTS = 8;

const widgets = (page: Page) => page.getByRole('main').getByRole('region');
const widget = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
// Not the sketch that stands in until ECharts has loaded.
const drawings = (within: Page | Locator) =>
  within.locator('[role=img]:not([data-chart=sketched])').locator('svg:has(path)');
const figure = (card: Locator) => card.getByRole('paragraph').first();
const rows = (card: Locator) => card.getByRole('table').first().getByRole('rowheader');
const widthOf = async (locator: Locator) => Math.round((await locator.boundingBox())!.width);

/** Opens the dashboard and scrolls past the map, which is drawn only then. */
async function openWhole(page: Page, settings = {}) {
  await page.goto(withSettings(ADDRESS, settings));
  await expect(drawings(page).first()).toBeVisible();
  await widgets(page).nth(6).scrollIntoViewIfNeeded();
  await expect(drawings(page)).toHaveCount(CHARTS);
}

/** The labels that run into another, or over the edge of their chart. */
function crowdedLabels(page: Page) {
  return drawings(page).evaluateAll((charts) =>
    charts.flatMap((chart) => {
      const frame = chart.getBoundingClientRect();
      const labels = [...chart.querySelectorAll('text')].map((label) => ({
        text: label.textContent,
        box: label.getBoundingClientRect(),
      }));
      // A label's box is a whole line high, which is more than its letters take.
      const meet = (a: DOMRect, b: DOMRect) =>
        a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 13;
      return labels
        .filter(
          ({ box }) =>
            box.left < frame.left - 1 ||
            box.right > frame.right + 1 ||
            labels.some((other) => meet(box, other.box)),
        )
        .map(({ text }) => text);
    }),
  );
}

test.beforeEach(({ page }) => page.clock.setFixedTime('2026-08-19T12:00:00'));

test(
  'home is the dashboard, and each chart has a summary and a table',
  { tag: '@journey' },
  async ({ page }) => {
    await page.goto('');
    await expect(page).toHaveURL(ADDRESS);
    await expect(page.getByText('Figures up to August 19, 2026')).toBeVisible();
    await expect(widgets(page).getByRole('heading')).toHaveText([
      'Yearly sales',
      'Conversions',
      'Impressions',
      'Visits',
      'Visitors and page views',
      'Devices',
      'Visits by country',
      'Sales trend',
      'Top campaigns',
    ]);
    for (const card of (await widgets(page).all()).slice(0, CHARTS)) {
      await card.scrollIntoViewIfNeeded();
      await expect(drawings(card)).toBeVisible();
      await expect(card.getByRole('img')).toHaveAccessibleName(/\d/);
      await expect(rows(card).first()).toBeAttached();
    }
    await expect(rows(widget(page, 'Top campaigns'))).toHaveCount(6);
  },
);

test('the switches change the figures, survive a reload and add no history', async ({ page }) => {
  await test.step('an unknown range gives the usual one, and the sales chart labels its months', async () => {
    await page.goto(`${ADDRESS}?year=1999&trend=constructor`);
    await expect(widgets(page).getByRole('button', { pressed: true })).toHaveText([
      '2026',
      'Today',
      '1 week',
    ]);
    const sales = widget(page, 'Yearly sales');
    const labels = drawings(sales).getByText(/\dk/);
    await expect(labels).toHaveCount(8);
    await expect(labels.first()).toHaveCSS('font-size', '13px');
    await expect(sales.getByRole('button')).toHaveText(['2024', '2025', '2026']);
    await sales.getByRole('button', { name: '2024' }).click();
    await expect(labels).toHaveCount(12);
    await expect(sales.getByRole('columnheader')).toHaveText(['Month', '2024']);
  });

  const cards = ['Visitors and page views', 'Devices', 'Sales trend'].map((name) => widget(page, name));
  const [dayParts, devices, trend] = cards;
  const figures = () => Promise.all(cards.map((card) => figure(card).innerText()));
  const before = await figures();
  const entries = await page.evaluate(() => history.length);

  await dayParts.getByRole('button', { name: 'Yesterday' }).click();
  await expect(figure(dayParts)).not.toHaveText(before[0]);
  await devices.getByRole('button', { name: 'Period: Today' }).click();
  await page.getByRole('menuitemradio', { name: 'Last 28 days' }).click();
  await expect(figure(devices)).not.toHaveText(before[1]);
  await expect(figure(devices)).toHaveText(await figure(widget(page, 'Visits')).innerText());
  await trend.getByRole('button', { name: '1 day' }).click();
  await expect(rows(trend)).toHaveCount(24);
  await trend.getByRole('button', { name: '1 month' }).click();
  await expect(rows(trend)).toHaveCount(30);

  await expect(page).toHaveURL(`${ADDRESS}?year=2024&trend=month&day=yesterday&devices=last28`);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  const after = await figures();
  await page.reload();
  await expect.poll(figures).toEqual(after);
});

test('a tooltip tells what the pointer is over, and charts follow their cards as the navbar folds', async ({
  page,
}) => {
  await openWhole(page);
  const tooltip = page.getByRole('tooltip');
  const conversions = widget(page, 'Conversions');
  await conversions.getByRole('img').hover();
  await expect(tooltip).toHaveText(
    (await rows(conversions).nth(3).textContent()) +
      'Conversions' +
      (await conversions.getByRole('cell').nth(3).textContent()),
  );
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();

  await drawings(widget(page, 'Visits by country')).locator('circle').first().hover();
  await expect(tooltip).toHaveText(/^United StatesVisits[\d,]+$/);
  await page.getByRole('heading', { name: 'Visits by country' }).hover();
  await expect(tooltip).toBeHidden();

  const sales = drawings(widget(page, 'Yearly sales'));
  const unfolded = await widthOf(sales);
  await page.getByRole('button', { name: 'Fold the menu' }).click();
  await expect.poll(() => widthOf(sales)).toBe(unfolded + 280 - 64);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Unfold the menu' }).click();
  await expect.poll(() => widthOf(sales)).toBe(unfolded);
  await expectNoSidewaysScroll(page);
});

for (const [look, settings] of [
  ['the light theme', {}],
  ['Arabic and a dark theme', { language: 'ar', theme: { main: 'defaultDark' } }],
] as const) {
  test(`in ${look} it is accessible, and no labels collide at any width`, async ({ page }) => {
    await openWhole(page, settings);
    await expectAccessible(page);
    for (const width of [1280, 960, 768, 600, 320, phone.width]) {
      await page.setViewportSize({ ...phone, width });
      const sales = widgets(page).first();
      await expect
        .poll(async () => (await widthOf(drawings(sales))) - (await widthOf(sales.getByRole('img'))))
        .toBe(0);
      await expect.poll(() => crowdedLabels(page), `at ${width} px`).toEqual([]);
      await expectNoSidewaysScroll(page);
    }
    await expectAccessible(page);
  });
}

test('in Arabic a change keeps its sign on the left and its percent on the right, and a fall has its own arrow', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-29T12:00:00');
  await page.goto(withSettings(ADDRESS, { language: 'ar' }));
  const change = widget(page, 'المبيعات السنوية').getByText(/%/);
  const fromTheLeft = await change.evaluate(({ firstChild }) => {
    const characters = Array.from(firstChild!.textContent!, (character, index) => {
      const range = new Range();
      range.setStart(firstChild!, index);
      range.setEnd(firstChild!, index + 1);
      return { character, box: range.getBoundingClientRect() };
    });
    return characters
      .filter(({ box }) => box.width > 0)
      .toSorted((a, b) => a.box.left - b.box.left)
      .map(({ character }) => character)
      .join('');
  });
  expect(fromTheLeft).toMatch(/^\+[\d.]+%$/);

  const arrowBeside = (sign: string) => page.locator(`svg:has(+ data[value^="${sign}"])`).first().innerHTML();
  expect(await arrowBeside('-')).not.toBe(await arrowBeside('0'));
});

test('with nothing recorded for its period, each widget says so', async ({ page }) => {
  await page.goto(ADDRESS);
  await expect(page.getByText(/^Figures up to/)).toBeVisible();
  await page.clock.setFixedTime('2031-08-19T12:00:00');
  await page.reload();
  await expect(page.getByText(/^No recent figures/)).toBeVisible();
  await expect(widgets(page).getByText(/^No \w+ recorded$/)).toHaveCount(9);
  await expect(drawings(page)).toHaveCount(0);
  await expectAccessible(page);
});

test("config rearranges, resizes and disables widgets, among them another plugin's", async ({
  page,
  serve,
}) => {
  await page.goto((await serve(withOptions)) + ADDRESS);
  await expect(widgets(page).getByRole('heading')).toHaveText([
    'Top campaigns',
    'Weather',
    'Yearly sales',
    'Conversions',
    'Impressions',
    'Visits',
    'Visitors and page views',
    'Devices',
    'Sales trend',
  ]);
  await expect(widget(page, 'Weather')).toContainText('Sunny all week');
  await expect(figure(widget(page, 'Yearly sales'))).toHaveText(/^€/);
  const half = ((await widthOf(widget(page, 'Yearly sales'))) - 24) / 2;
  expect(await widthOf(widget(page, 'Top campaigns'))).toBe(half);
});

test('a bar, by a click or by keyboard, opens the records that it counts', async ({ page }) => {
  const deals = page
    .getByRole('main')
    .getByRole('link', { name: /^(Support renewal|Kitchen stock|Field engineers|First ten seats)$/ });
  await page.goto('apps/sales-desk/sales?range=2026-04-01..2026-08-31');
  const customers = widget(page, 'Best customers');
  await customers.getByRole('link', { name: /^Kite Systems/ }).focus();
  await expect(customers.getByRole('rowheader', { name: 'Kite Systems' })).toBeInViewport({ ratio: 0.5 });
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(deals).toHaveText(['Support renewal', 'Field engineers']);

  await page.goBack();
  await drawings(widget(page, 'Pipeline')).locator('path[fill="#2563eb"]').click();
  await expect(page.getByText('1–3 of 3')).toBeVisible();
});

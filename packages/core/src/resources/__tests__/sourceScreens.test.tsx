import { userEvent } from '@testing-library/user-event';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ApiError } from '../../api/ApiError';
import { ProviderSession } from '../../store/sources/providers/ProviderSession';
import {
  address,
  all,
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  message,
  press,
  rowOf,
} from '../../testing/screens';
import { testPlugin } from '../../testing/testPlugin';
import provider, { books } from './ledger/books';

const { admin } = await testPlugin(new URL('./ledger/plugin.json', import.meta.url));
const open = (path) => admin.open(`apps/ledger/${path}`);
const main = () => document.querySelector('main');
beforeEach(() => void books.reset());
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

it('shows and types values as they are, and offers only what the source can do', async () => {
  vi.stubEnv('TZ', 'America/New_York');
  await open('entries');
  const row = await rowOf('Long');
  expect(row).toHaveTextContent(/9,007,199,254,740,993.*-€12,345,678,901,234,567\.89.*Mar 14, 2021, 2:30/);
  expect(await rowOf('Odd')).toHaveTextContent(/n\/a.*0000-00-00.*infinity/);
  expect(
    main()?.querySelector('input[type=search], .MuiTableSortLabel-root, [aria-label="Group by"]'),
  ).toBeNull();
  await userEvent.click(row.querySelector('[data-column="1"]')!);
  await press('9007199254740995{Tab}{Tab}2021-03-14 02:45{Enter}');
  await eventually(() => books.tables.entries[0]).toMatchObject({
    serial: '9007199254740995',
    booked: '2021-03-14T02:45:00',
  });

  await open('logs');
  await eventually(main).toHaveTextContent('Started');
  expect(main()?.querySelector('table a, table input, a[href$=new]')).toBeNull();
});

it('checks and sends only what was changed, and picks from a source that cannot search', async () => {
  const [update, create] = [vi.spyOn(provider, 'update'), vi.spyOn(provider, 'create')];
  await open('entries/2/edit');
  expect(await field('Due')).toHaveValue('0000-00-00');
  await fill('Amount', '12,345,678,901,234,567.89');
  await userEvent.type(await field('Bank'), '207');
  await click('option', 'Bank 207');
  await click('button', 'Save');
  await message('Saved');
  expect(Object.keys(update.mock.calls[0][0].changes)).toEqual(['amount', 'bank']);
  expect(books.tables.entries[1].amount).toBe('12345678901234567.89');

  await open('entries/new');
  await fill('Name', 'Bare');
  await click('button', 'Save');
  await message('Saved');
  expect(create.mock.calls[0][0].values).toEqual({ name: 'Bare' });
});

it("shows a key without a control, and follows others' changes on focus, whichever way the version goes", async () => {
  await open('banks/3/edit');
  await eventually(main).toHaveTextContent(/Number3This identifies the record/);
  for (const name of ['A', 'B', 'C', 'A']) {
    books.tables.banks[2].name = name;
    dispatchEvent(new Event('focus'));
    await eventually(() => field('Name')).toHaveValue(name);
  }
});

it('asks before deleting, says what that would do, and stays where it is if refused', async () => {
  const effects = vi.spyOn(ProviderSession.prototype, 'removalEffects');
  effects.mockResolvedValueOnce([{ table: 'entries', effect: 'restrict', count: 2 }]);
  effects.mockResolvedValueOnce([{ table: 'entries', effect: 'cascade', count: 3 }]);
  vi.spyOn(provider, 'remove').mockRejectedValueOnce(new ApiError(400, 'refusedBySource', 'Audited.'));
  await open('banks/3');
  await click('button', 'Delete');
  await eventually(() => find('alertdialog')).toHaveTextContent(/cannot be deleted.*Entries 2 records/);
  expect(all('button', 'Delete', await find('alertdialog'))).toEqual([]);
  await click('button', 'Close', await find('alertdialog'));

  await click('button', 'Delete');
  const dialog = await find('alertdialog', /for good/);
  await eventually(() => dialog).toHaveTextContent(/cannot be undone.*deleted too.*Entries 3 records/);
  await expectAccessible(dialog);
  await click('button', 'Delete', dialog);
  await eventually(() => dialog).toHaveTextContent('Audited.');
  expect(address()).toBe('/apps/ledger/banks/3');
  await click('button', 'Delete', dialog);
  expect(await message('1 record deleted')).not.toHaveTextContent('Undo');
  await eventually(address).toBe('/apps/ledger/banks');
  expect(books.tables.banks).toHaveLength(209);
});

it('pages without a total, rounds an estimate, and says when the source is away', async () => {
  await open('banks?size=10&page=99');
  await eventually(main).toHaveTextContent('201–210 of 210');
  await click('button', 'First page');
  await eventually(main).toHaveTextContent('1–10 of more than 10');
  expect(main()?.querySelector('[aria-label="Last page"]')).toBeDisabled();

  const page = vi.spyOn(ProviderSession.prototype, 'page');
  page.mockRejectedValue(new ApiError(503, 'sourceAway', 'Away.'));
  await click('button', 'Next page');
  await eventually(main).toHaveTextContent('cannot be reached just now');
  const items = Array.from({ length: 10 }, (_, at) => ({ id: String(at), name: 'Any' }));
  page.mockResolvedValue({ items, total: 1_003_212, totalIs: 'estimate' });
  await click('button', 'Try again');
  await eventually(main).toHaveTextContent('11–20 of about 1,000,000');
  page.mockImplementation(async (_table, { offset }) => ({
    items: offset < 20 ? items : [],
    total: 900,
    totalIs: 'estimate',
  }));
  await click('button', 'Next page');
  await eventually(main).toHaveTextContent('11–20 of about 900');
});

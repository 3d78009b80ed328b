import { expect, it } from 'vitest';
import {
  all,
  click,
  clickOutside,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  press,
  rowOf,
} from '../../testing/screens';
import { startWorkshop } from '../../testing/__tests__/workshop';

const NOTES = 'Write the release notes';
const stored = () => document.querySelector('[aria-label=Stored]')?.textContent;

/** Opens a to-do's form, and gives a way to change that to-do as another tab would. */
async function editTodo() {
  const { admin } = await startWorkshop();
  await admin.open('apps/todo/all');
  await click('link', NOTES, await find('table'));
  await eventually(() => field('Title')).toHaveValue(NOTES);
  const todos = await (await admin.fetch('/api/todo-app/todos')).json();
  const todo = todos.find(({ title }) => title === NOTES);
  return async (changes) => {
    const reply = await admin.fetch('/api/todo-app/update-todo', {
      method: 'POST',
      body: JSON.stringify({ ...todo, ...changes }),
    });
    expect(reply.status).toBe(200);
  };
}

async function openItem(language = 'en') {
  await (await startWorkshop()).admin.open('apps/workshop/items/1', { settings: { language } });
  await eventually(stored).toContain('Gadget 1');
}

it("shows the schema's faults and the backend's refusals on their fields, translated", async () => {
  await (await startWorkshop()).guest.open('apps/todo/all/new', { settings: { language: 'tr' } });
  await click('button', 'Ekle');
  await eventually(() => field('Başlık')).toHaveAccessibleDescription('Bu alan zorunludur');
  await eventually(() => field('Başlık')).toHaveFocus();
  await fill('Başlık', 'Görev');
  await fill('Başlangıç tarihi', '2030-05-02');
  await fill('Bitiş tarihi', '2030-05-01');
  await click('button', 'Ekle');
  await eventually(() => field('Bitiş tarihi')).toHaveAccessibleDescription(
    'Başlangıç tarihini veya sonrasını seçin',
  );
  expect(await field('Başlık')).toHaveValue('Görev');
});

it('keeps both edits when another tab has changed a different field', async () => {
  const changeElsewhere = await editTodo();
  await fill('Notes', 'New notes');
  await changeElsewhere({ title: 'New title' });
  await click('button', 'Save');
  await eventually(() => rowOf('New title')).toHaveTextContent('New notes');
});

it('shows both versions when another tab has changed the same field', async () => {
  const changeElsewhere = await editTodo();
  await fill('Title', 'My title');
  await fill('Notes', 'My notes');
  await changeElsewhere({ title: 'Their title', notes: 'Their notes' });
  await click('button', 'Save');
  const confirm = await find('button', 'Save these');
  expect(confirm).toBeDisabled();
  expect(all('radio').filter((radio) => (radio as HTMLInputElement).checked)).toEqual([]);
  await expectAccessible(confirm.closest('.MuiDialog-root')!);
  await click('radio', /^Your version\s*My title$/);
  await click('radio', /^The other version\s*Their notes$/);
  await click('button', 'Save these');
  await eventually(() => rowOf('My title')).toHaveTextContent('Their notes');
});

it('asks before an outside click, Escape, Back or a reload loses typed text', async () => {
  await editTodo();
  await fill('Title', 'Half a thought');
  for (const leave of [clickOutside, () => press('{Escape}'), async () => history.back()]) {
    await leave();
    await click('button', 'Keep editing');
    expect(await find('textbox', 'Title')).toHaveValue('Half a thought');
  }
  expect(dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);
  await click('button', 'Cancel');
  await click('button', 'Discard');
  expect(await rowOf(NOTES)).toBeVisible();
});

it('sends text that is saved just before another record opens to the first alone', async () => {
  await openItem();
  await fill('Name', 'Renamed');
  const next = await find('link', 'Next item');
  document.querySelector('form')!.requestSubmit();
  next.click();
  await eventually(stored).toContain('Gadget 2');
  await eventually(() => all('button', 'Discard')).toEqual([]);
  await eventually(() => field('Name')).toHaveValue('Gadget 2');
  history.back();
  await eventually(() => field('Name')).toHaveValue('Renamed');
});

it.each([
  ['١٢٫٥', 'ar'],
  ['12,5', 'tr'],
  ['12.5', 'en'],
])('takes %s as an amount in %s', async (text, language) => {
  await openItem(language);
  await fill('Price', text);
  await click('button', 'Store');
  await eventually(stored).toContain('"price":12.5,');
});

it('says why a number field refuses what it refuses', async () => {
  await openItem();
  await fill('Quantity', '1.5');
  for (const [text, reason] of [
    ['abc', 'Enter a number'],
    ['1.005', 'Use at most 2 decimals'],
    ['-1', 'Enter 0 or more'],
    ['', 'This field is required'],
  ]) {
    await fill('Price', text);
    await click('button', 'Store');
    await eventually(() => field('Price')).toHaveAccessibleDescription(reason);
  }
  expect(await field('Quantity')).toHaveAccessibleDescription('Enter a whole number');
  expect(stored()).toContain('"version":1');
});

it("keeps the rest of a resource whose input, display and screen are the plugin's own", async () => {
  await (await startWorkshop()).guest.open('apps/workshop/memos');
  await find('link', 'قائمة: v1.2', await find('navigation', 'Main menu'));
  await click('link', 'New memo');
  await fill(/title/i, 'Lunch');
  (await find('radio', '3 Stars')).focus();
  await press(' ');
  await click('button', 'Save');
  await eventually(stored).toBe('Lunch ★★★');
  await fill(/title/i, 'Dinner');
  await press('{Enter}');
  await eventually(stored).toBe('Dinner ★★★');
  await click('link', 'قائمة: v1.2', await find('main'));
  expect(await rowOf('Dinner')).toHaveTextContent('★★★');
});

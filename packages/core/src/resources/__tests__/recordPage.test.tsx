import { fireEvent } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect, it } from 'vitest';
import {
  address,
  all,
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  heldMessage,
  press,
} from '../../testing/screens';
import { startCases } from './startCases';

const main = () => document.querySelector('main')!;
async function chooseState(state: string) {
  await click('combobox', /^State/);
  await click('option', state);
}

it('hides fields as the form changes, keeps their values, and brings out one that blocks the save', async () => {
  const { admin, make } = await startCases();
  const { id } = await make();
  await admin.open(`apps/cases/cases/${id}/edit`);
  const [verdict, fine] = [await field('Verdict'), await field('Fine')];
  expect(verdict).not.toBeVisible();
  expect(all('group', 'Penalty')).toEqual([]);
  await chooseState('closed');
  await fill(verdict, 'guilty');
  await fill(fine, '');
  await chooseState('open');
  expect(fine).not.toBeVisible();
  await click('button', 'Save');
  await eventually(() => fine).toBeVisible();
  await fill(fine, '5');
  await click('button', 'Save');
  await find('link', 'Edit');
  expect(await admin.call('casesGet', { query: { id } })).toMatchObject({ verdict: 'guilty', fine: 5 });
  expect(main().querySelector('[data-details]')).not.toHaveTextContent('Verdict');
  await admin.call('casesActionClose', { body: { ids: [id] } });
  await eventually(() => main().querySelector('[data-details]')).toHaveTextContent('Verdictguilty');
  await eventually(() => main().querySelector('ol li')).toHaveTextContent('Close the case');
});

it('makes a missing record from a picker, for those who may, and leaves the form as it was', async () => {
  const { admin, staff } = await startCases();
  await admin.open('apps/cases/cases/new');
  await fill('Name', 'Theft');
  await fill('Court', 'High');
  await click('option', 'Create “High”');
  await click('button', 'Add', await find('dialog', 'New court'));
  await eventually(() => all('dialog')).toEqual([]);
  const court = await field('Court');
  await eventually(() => court).toHaveValue('High');
  expect(await field('Name')).toHaveValue('Theft');
  expect(await admin.call('casesList')).toMatchObject({ total: 0 });

  await staff.open('apps/cases/cases/new');
  await fill('Court', 'Low');
  await eventually(() => document.body).toHaveTextContent('No results.');
});

it('mentions by keyboard, warns of someone who cannot see the record, and keeps an unsent comment', async () => {
  const { admin, make, change } = await startCases();
  const record = await make({ isSecret: true });
  await admin.open(`apps/cases/cases/${record.id}`);
  await userEvent.type(await field('Write a comment'), 'Hi @cag');
  await find('option', /Çağrı Işık/);
  fireEvent.keyDown(document.activeElement!, { key: 'Enter', isComposing: true });
  await expectAccessible(await find('region', 'Comments'));
  await press('{Enter}');
  await eventually(main).toHaveTextContent('Çağrı Işık cannot see this record');
  await change(record, { isSecret: false });
  await admin.open(`apps/cases/cases/${record.id}`);
  expect(await field('Write a comment')).toHaveValue('Hi @Çağrı Işık ');
  await click('button', 'Comment');
  await click('button', 'Remove the comment');
  await click('button', 'Undo', await heldMessage('Comment removed'));
  await find('button', 'Change the comment');
  expect(await field('Write a comment')).toHaveValue('');
  expect((await admin.call('casesComments', { query: { id: record.id } })).items).toMatchObject([
    { text: 'Hi @[staff]' },
  ]);
});

it('adds and removes files without the form', async () => {
  const { admin, make } = await startCases();
  await admin.open(`apps/cases/cases/${(await make()).id}`);
  const papers = await find('region', 'Papers');
  await find('button', 'Upload', papers);
  await userEvent.upload(papers.querySelector('input')!, [
    new File(['a'], 'a.txt'),
    new File(['b'], 'b.txt'),
  ]);
  await find('button', 'b.txt');
  await click('button', 'Remove a.txt');
  await click('button', 'Undo', await heldMessage('removed'));
  await eventually(() => papers).toHaveTextContent(/b\.txt.*a\.txt/);
});

it('counts in the bell as access comes and goes, and opens what a notification is about', async () => {
  const { admin, staff, make, change, say } = await startCases();
  await staff.open('apps/cases/courts');
  const record = await make({ helpers: ['staff'] });
  const comment = await say(admin, record, '@[staff] look');
  await find('button', 'Notifications, 2 unread');
  await change(record, { isSecret: true });
  await find('button', 'Notifications');
  await change(record, { owner: 'staff' });
  await click('button', 'Notifications, 3 unread');
  await click('link', 'Amara Okafor mentioned you on “Arson”');
  await eventually(address).toBe(`/apps/cases/cases/${record.id}#comment-${comment.id}`);
  await click('button', 'Notifications, 2 unread');
  await click('button', 'Mark all as read');
  await eventually(() => all('button', 'Mark as unread').length).toBe(3);
});

import { expect, it } from 'vitest';
import {
  all,
  click,
  eventually,
  expectAccessible,
  field,
  fill,
  find,
  message,
  rowOf,
} from '../../testing/screens';
import { startWorks } from './startWorks';

const details = () => document.querySelector('main dl');

it('edits each type in the form, and shows it in the list as words', async () => {
  const { admin, make, list } = await startWorks();
  const tag = await make('tags', { name: 'red' });
  await admin.open('apps/works/samples/new');
  await fill('Name', 'Tour');
  await fill('Phone', '+44 20 7946 0000');
  await fill('Share', '12.5');
  await click('combobox', 'Tags');
  await click('option', 'red');
  await click('button', /^Add a row/);
  await fill(await find('textbox', /^City/), 'Leeds');
  await expectAccessible(document.querySelector('form')!);
  await click('button', 'Save');
  await eventually(details).toHaveTextContent('Leeds');
  expect(await list('samples')).toMatchObject([
    { phone: '+44 20 7946 0000', share: 12.5, tags: [tag.id], stops: [{ city: 'Leeds' }] },
  ]);

  await admin.open('apps/works/samples');
  const row = await rowOf('Tour');
  await eventually(() => row).toHaveTextContent(/0000.*12\.5%.*red.*Leeds/);
  expect(row).not.toHaveTextContent('object');
  expect(await find('link', /7946/, row)).toHaveAttribute('href', 'tel:+442079460000');
});

it('puts an earlier version back, and says what keeps a record from being deleted', async () => {
  const { admin, client, makeJob, change } = await startWorks();
  await makeJob();
  await change('clients', client, { name: 'Forge', city: 'York' });
  await admin.open(`apps/works/clients/${client.id}`);
  await click('button', /^Put back/);
  await find('heading', 'Mill');
  expect(details()).not.toHaveTextContent('York');
  await click('button', 'Delete');
  expect(await message('Roof')).toBeInTheDocument();
});

it('offers no control for a field that the user may not see or that is worked out', async () => {
  const { staff, makeJob } = await startWorks();
  await staff.open(`apps/works/jobs/${(await makeJob({ secret: 'Cheap' })).id}/edit`);
  await eventually(() => field('Name')).toHaveValue('Roof');
  expect(all('textbox', /Secret|Amount|Number/)).toEqual([]);
  expect(document.body).not.toHaveTextContent('Cheap');
});

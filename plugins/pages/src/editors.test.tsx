import { testPlugin } from '@dashloom/core/testing';
import {
  click,
  eventually,
  expectAccessible,
  fill,
  find,
  message,
  textsOf,
} from '@dashloom/core/testing/screens';
import { screen } from '@testing-library/dom';
import { expect, it } from 'vitest';
import type { Api } from './api/generated';

const start = () => testPlugin<Api>(new URL('../plugin.json', import.meta.url), { samples: false });
const headings = () => textsOf([...document.querySelectorAll<HTMLElement>('main h2')]);

it('adds, moves and deletes questions, with Undo', async () => {
  const { admin } = await start();
  await admin.call('faqCreate', { body: { question: 'Why?', answer: 'Because.' } });
  await admin.open('pages/faq');
  await click('button', 'New question');
  await fill('Question', 'How?');
  await fill('Answer', 'Like so.');
  await click('button', 'Add');
  await click('button', 'Actions for “How?”');
  await click('menuitem', 'Move earlier');
  await eventually(headings).toEqual(['How?', 'Why?']);
  await click('button', 'Actions for “How?”');
  await click('menuitem', 'Delete');
  await message('Question deleted');
  await click('button', 'Undo');
  await eventually(headings).toEqual(['How?', 'Why?']);
  await expectAccessible(await find('main'));
});

it('shows a reader no controls', async () => {
  const { admin, staff } = await start();
  await admin.call('addArticle', { body: { category: 'Office', title: 'Garden', content: '<p>Quince</p>' } });
  await staff.open('pages/knowledge-base');
  await click('link', 'Garden');
  await screen.findByText('Quince');
  expect(screen.queryAllByLabelText(/^(New|Actions for|Delete)/)).toEqual([]);
  expect(screen.queryAllByText(/^(New category|Edit)$/)).toEqual([]);
});

it('makes the first invoice from its empty page', async () => {
  const { admin } = await start();
  await admin.open('pages/invoices/modern');
  await click('link', 'New invoice');
  await fill('Number', '7');
  await fill('Due date', '2030-01-01');
  await fill(await find('textbox', 'Name', await find('group', 'From')), 'Us');
  await fill(await find('textbox', 'Name', await find('group', 'Billed to')), 'Them');
  await click('button', 'Add a row');
  await fill('Service', 'Nails');
  await fill('Unit price', '1.005');
  await fill('Tax rate', '10');
  await click('button', 'Save');
  await eventually(() => find('article', 'Invoice \u20667\u2069')).toHaveTextContent(
    /Tax \(10%\)\$0\.10.*Total\$1\.11/,
  );
});

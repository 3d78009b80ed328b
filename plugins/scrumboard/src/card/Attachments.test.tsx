import { eventually, find, message } from '@dashloom/core/testing/screens';
import { fireEvent } from '@testing-library/dom';
import { expect, it } from 'vitest';
import { boardId, startBoard } from '../api/__tests__/startBoard';

it('attaches files in their order, and names one that cannot be read without stopping', async () => {
  const { admin } = await startBoard({ todo: ['a'] });
  await admin.open(`apps/scrumboard/boards/${boardId}/card/a`);
  const dialog = await find('dialog');
  await find('button', 'Add a file', dialog);
  const files = ['one.txt', 'gone.txt', 'two.txt'].map((name) => new File([name], name));
  files[1].arrayBuffer = () => Promise.reject(new Error('It was moved.'));
  fireEvent.change(dialog.querySelector('input[type=file]')!, { target: { files } });

  expect(await message('gone.txt')).toHaveTextContent('gone.txt: It was moved.');
  const attached = async () => (await admin.call('card', { query: { boardId, cardId: 'a' } })).attachments;
  await eventually(attached).toMatchObject([{ name: 'one.txt' }, { name: 'two.txt' }]);
  await find('button', 'Add a file', dialog);
});

import { expect, it } from 'vitest';
import { createMirage } from '../../browser/createMirage';
import { MirageDriver } from '../../browser/MirageDriver';
import { all, plainRow } from '../../store/Driver';
import { ImportTransaction } from './ImportTransaction';

it.each([
  { size: 100, holdsWrites: true },
  { size: 100, holdsWrites: false },
  { size: 2, holdsWrites: true },
])('finds what is stored and what it has written, with %o', (settings) =>
  new MirageDriver(createMirage()).transaction(async (inner) => {
    await inner.put('a/b', plainRow('ada', 'stored', {}));
    const transaction = new ImportTransaction(inner, settings);
    for (let id = 0; id < 30; id++) {
      expect(await transaction.get('a/b', 'ada', `${id}`)).toBeUndefined();
      await transaction.put('a/b', plainRow('ada', `${id}`, {}));
    }
    await transaction.delete('a/b', 'ada', '28');
    const found = await Promise.all(
      ['stored', '0', '28', '29'].map((id) => transaction.get('a/b', 'ada', id)),
    );
    expect(found.map((row) => row?.id)).toEqual(['stored', '0', undefined, '29']);
    expect(await transaction.count('a/b', all())).toBe(30);
  }),
);

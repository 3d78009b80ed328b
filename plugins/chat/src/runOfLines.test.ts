import { expect, it } from 'vitest';
import { joined, withLatest } from './runOfLines';

const run = (from: number, to: number, mark = 'a') =>
  Array.from({ length: to - from + 1 }, (_line, index) => ({
    id: mark + (from + index),
    number: from + index,
    who: '',
    message: '',
    time: '',
  }));

it('joins pages that touch or overlap, and leaves out one beyond a gap', () => {
  expect(joined(run(4, 6), run(1, 3))).toEqual(run(1, 6));
  expect(joined(run(4, 6), run(5, 9))).toEqual(run(4, 9));
  expect(joined(run(4, 6), run(8, 9))).toEqual(run(4, 6));
  expect(joined(run(4, 6), run(1, 2))).toEqual(run(4, 6));
});

it('starts afresh when the latest page contradicts the run', () => {
  expect(withLatest(run(1, 6), run(5, 7))).toEqual(run(1, 7));
  expect(withLatest(run(1, 6), run(1, 4))).toEqual(run(1, 4));
  expect(withLatest(run(1, 6), run(5, 7, 'b'))).toEqual(run(5, 7, 'b'));
});

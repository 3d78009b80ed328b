import { expect, it } from 'vitest';
import { isolateRuns, leftToRightRuns } from './leftToRightRuns';

it.each(['+90 532 123 45 67', '0532 123 45 67', '+2.6%', '42.ada@example.com'])(
  'sets %s apart among Arabic words',
  (run) => {
    expect(leftToRightRuns(`انظر ${run} هنا`)).toEqual(['انظر ', run, ' هنا']);
  },
);

it('leaves a left-to-right text whole', () => {
  expect(leftToRightRuns('Up +2.6%')).toEqual(['Up +2.6%']);
});

it('sets apart what HTML shows, and leaves its attributes', () => {
  expect(isolateRuns('<a href="mailto:a@b.example">إلى a@b.example</a>')).toBe(
    '<a href="mailto:a@b.example">إلى <bdi dir="ltr">a@b.example</bdi></a>',
  );
});

import { expect, it } from 'vitest';
import { frameMap } from './frameMap';

it('centres one spot', () => {
  const [place] = frameMap([{ lat: 41, lng: 29 }]).places;
  expect(place?.x).toBeCloseTo(0.5);
  expect(place?.y).toBeCloseTo(0.5);
});

it('shows Auckland and Honolulu across the date line, with room around them', () => {
  const [auckland, honolulu] = frameMap([
    { lat: -36.8, lng: 174.8 },
    { lat: 21.3, lng: -157.9 },
  ]).places;
  expect(auckland?.x).toBeLessThan(Number(honolulu?.x));
  expect(auckland?.y).toBeCloseTo(0.78, 2);
  expect(honolulu?.y).toBeCloseTo(0.22, 2);
});

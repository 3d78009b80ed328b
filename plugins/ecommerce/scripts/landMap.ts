// Makes the map of an order's addresses: npm run map -w plugins/ecommerce
import { readFileSync, writeFileSync } from 'node:fs';
import { feature } from 'topojson-client';

type Ring = [longitude: number, latitude: number][];

/** The path's unit is a tenth of a degree, east and south. */
const STEPS_PER_DEGREE = 10;

const atlasFile = (name: string): string =>
  readFileSync(new URL(import.meta.resolve(`world-atlas/${name}`)), 'utf8');

function pathOf(ring: Ring): string {
  // A ring that crosses the date line would streak across the map, so it runs on past 180° instead.
  const wraps = ring.some(([x]) => x > 179) && ring.some(([x]) => x < -179);
  const points = ring.map(([x, y]) =>
    [wraps && x < 0 ? x + 360 : x, -y].map((degrees) => Math.round(degrees * STEPS_PER_DEGREE)),
  );
  const steps = points
    .slice(1, -1)
    .flatMap((point, index) => point.map((value, axis) => value - Number(points[index]?.[axis])));
  return `M${points[0]?.join(' ')}l${steps.join(' ')}z`.replaceAll(' -', '-');
}

const topology = JSON.parse(atlasFile('countries-110m.json')) as Parameters<typeof feature>[0];
const { countries } = topology.objects;
if (countries?.type !== 'GeometryCollection') throw new Error('The atlas holds no countries.');
const rings = feature(topology, countries)
  .features.filter(({ properties }) => (properties as { name: string }).name !== 'Antarctica')
  .flatMap(({ geometry }) =>
    geometry.type === 'MultiPolygon'
      ? geometry.coordinates.flat()
      : geometry.type === 'Polygon'
        ? geometry.coordinates
        : [],
  );

const land = {
  credit: `Made with Natural Earth (public domain), by way of world-atlas. ${atlasFile('LICENSE')}`,
  stepsPerDegree: STEPS_PER_DEGREE,
  path: (rings as Ring[]).map(pathOf).join(''),
};
writeFileSync(new URL('../src/order/land.json', import.meta.url), JSON.stringify(land));

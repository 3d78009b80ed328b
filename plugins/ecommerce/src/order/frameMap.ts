export interface Spot {
  lat: number;
  lng: number;
}

export interface Frame {
  /** In degrees, east and south. */
  box: [left: number, top: number, width: number, height: number];
  /** Each spot's distance from the left and the top, as shares of the frame. */
  places: { x: number; y: number }[];
}

export const ASPECT = 2;

/** The outlines are coarse, so the map comes no closer than this many degrees from top to bottom. */
const LEAST_HEIGHT = 20;
const MARGIN = 1.8;

const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
const span = (values: number[]): number => Math.max(...values) - Math.min(...values);

/** The part of the world that shows these spots, by the shorter way round. */
export function frameMap(spots: Spot[]): Frame {
  const crossesDateLine = span(spots.map(({ lng }) => lng)) > 180;
  const xs = spots.map(({ lng }) => (crossesDateLine && lng < 0 ? lng + 360 : lng));
  const ys = spots.map(({ lat }) => -lat);
  // Degrees of longitude narrow towards the poles.
  const squeeze = Math.max(0.4, Math.cos((middle(ys) * Math.PI) / 180));
  const height = Math.max(LEAST_HEIGHT, span(ys) * MARGIN, (span(xs) * MARGIN * squeeze) / ASPECT);
  const width = (height * ASPECT) / squeeze;
  const [left, top] = [middle(xs) - width / 2, middle(ys) - height / 2];
  return {
    box: [left, top, width, height],
    places: xs.map((x, index) => ({ x: (x - left) / width, y: (Number(ys[index]) - top) / height })),
  };
}

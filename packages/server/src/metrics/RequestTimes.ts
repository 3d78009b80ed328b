import { metric, type Labels, type Sample } from './exposition';

/** In seconds. */
const BOUNDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, Infinity];
const METHODS = new Set(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']);

interface Series {
  labels: Labels;
  /** Each counts the requests that took no longer than its bound. */
  buckets: { bound: number; count: number }[];
  count: number;
  sum: number;
}

/** A histogram of requests, by method, route and status. */
export class RequestTimes {
  private readonly series = new Map<string, Series>();

  /** `route` is a pattern and never a path, or any caller could add series without end. */
  add(asked: string, route: string, status: number, seconds: number): void {
    const method = METHODS.has(asked) ? asked : 'other';
    const key = `${method} ${route} ${status}`;
    let series = this.series.get(key);
    if (!series) {
      const buckets = BOUNDS.map((bound) => ({ bound, count: 0 }));
      series = { labels: { method, route, status }, buckets, count: 0, sum: 0 };
      this.series.set(key, series);
    }
    series.count++;
    series.sum += seconds;
    for (const bucket of series.buckets) if (seconds <= bucket.bound) bucket.count++;
  }

  toText(): string {
    const samples = [...this.series.values()].flatMap(({ labels, buckets, count, sum }): Sample[] => [
      ...buckets.map(({ bound, count: within }): Sample => [
        within,
        { ...labels, le: bound === Infinity ? '+Inf' : bound },
        '_bucket',
      ]),
      [sum, labels, '_sum'],
      [count, labels, '_count'],
    ]);
    const help = 'Requests, and the time until their replies began.';
    return metric('histogram', 'dashloom_http_request_duration_seconds', help, samples);
  }
}

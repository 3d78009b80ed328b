import type { Browser } from '@playwright/test';
import { interleaveAll } from './interleave';
import { note } from './Measure';
import { median } from './median';
import { SPAN } from './stopwatch';

const ROUNDS = 5;

interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  /** In microseconds, as is `dur`. */
  ts: number;
  dur?: number;
}

const kinds = {
  script:
    /^(EventDispatch|FunctionCall|RunMicrotasks|EvaluateScript|TimerFire|FireAnimationFrame|v8\.|M..orGC)/,
  'style and layout': /^(UpdateLayoutTree|Layout|ParseAuthorStyleSheet)$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
  other: /^RunTask$/,
};

type Kind = keyof typeof kinds | 'idle';

/** The milliseconds of the stopwatch's span that the page's main thread gave to each kind of work. */
function timeByKind(events: TraceEvent[]): Map<Kind, number> {
  const [start, end] = ['b', 'e'].map((edge) =>
    events.findLast(({ name, ph }) => name === SPAN && ph === edge),
  );
  if (!start || !end) throw new Error('The trace holds no span of the stopwatch.');
  const slots = Array.from({ length: Math.round((end.ts - start.ts) / 100) }, (): Kind => 'idle');
  const slotAt = (time: number): number => Math.max(0, Math.round((time - start.ts) / 100));
  // Longest first, so that work inside other work counts as what it is itself.
  for (const { name, pid, tid, ts, dur = 0 } of events.toSorted((a, b) => (b.dur ?? 0) - (a.dur ?? 0))) {
    const kind = Object.entries(kinds).find(([, pattern]) => pattern.test(name))?.[0];
    if (kind && pid === end.pid && tid === end.tid) slots.fill(kind as Kind, slotAt(ts), slotAt(ts + dur));
  }
  const all = [...Object.keys(kinds), 'idle'] as Kind[];
  return new Map(all.map((kind) => [kind, slots.filter((slot) => slot === kind).length / 10]));
}

/** Says where each contender's time goes. Tracing slows a page, so these are samples of their own. */
export async function noteProfiles<Contender>(
  browser: Browser,
  contenders: Record<string, Contender>,
  sample: (contender: Contender, round: number) => Promise<unknown>,
): Promise<void> {
  const profiles = await interleaveAll(Object.values(contenders), ROUNDS, async (contender, round) => {
    await browser.startTracing(undefined, {
      categories: [
        'devtools.timeline',
        'disabled-by-default-devtools.timeline',
        'blink.user_timing',
        'v8',
        'v8.execute',
      ],
    });
    await sample(contender, round);
    return timeByKind(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
  });
  for (const [index, name] of Object.keys(contenders).entries()) {
    const samples = profiles[index] ?? [];
    const parts = [...(samples[0]?.keys() ?? [])].map(
      (kind) => `${kind} ${median(samples.map((times) => times.get(kind) ?? 0)).toFixed(0)}`,
    );
    note(`${name}, traced, in ms: ${parts.join(', ')}`);
  }
}

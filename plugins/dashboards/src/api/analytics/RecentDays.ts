import { addDays } from '@dashloom/core/api';
import type { Day } from '../generated';
import type { Compared } from './measures';

/** Recorded days, reached by how long ago they were. Any of them may be missing. */
export class RecentDays {
  readonly today: string;
  private readonly byDate: Map<string, Day>;

  constructor(days: Day[], today: string) {
    this.today = today;
    this.byDate = new Map(days.map((day) => [day.date, day]));
  }

  ago(days: number): Day | undefined {
    return this.byDate.get(addDays(this.today, -days));
  }

  /** Oldest first, today included. */
  last(length: number): Day[] {
    return countdown(length).flatMap((days) => this.ago(days) ?? []);
  }

  /** A measure on each of the last days, beside its value one period earlier. */
  compare(length: number, measure: (day: Day) => number): (Compared & { date: string })[] {
    const measureAt = (days: number): number | null => {
      const day = this.ago(days);
      return day ? measure(day) : null;
    };
    return countdown(length).map((days) => ({
      date: addDays(this.today, -days),
      value: measureAt(days),
      previous: measureAt(days + length),
    }));
  }
}

const countdown = (length: number): number[] => Array.from({ length }, (_day, index) => length - 1 - index);

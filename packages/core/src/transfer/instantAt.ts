const clocks = new Map<string, Intl.DateTimeFormat>();
const DAY = 86_400_000;

/** In milliseconds. Throws for a zone that is not known. */
export function offsetAt(instant: number, timeZone: string): number {
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(timeZone, clock);
  const [, sign, hours = 0, minutes = 0] = /GMT([-+])(\d\d):(\d\d)/.exec(clock.format(instant)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** The instant at which a zone's clocks show this date and time. Of an hour that repeats, it is the first. */
export function instantAt(date: string, time: string, timeZone: string): string {
  const asUtc = Date.parse(`${date}T${time}Z`);
  const [before, after] = [offsetAt(asUtc - DAY, timeZone), offsetAt(asUtc + DAY, timeZone)];
  const offset = [before, after].find((candidate) => offsetAt(asUtc - candidate, timeZone) === candidate);
  return new Date(asUtc - (offset ?? before)).toISOString();
}

import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export const canReadMemory = existsSync('/proc/self/clear_refs');

function megabytesOf(pid: number, name: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}

/** A process's resident memory before the work, and the most that it has had above that, in MB. Only on Linux. */
export async function peakMemory(
  pid: number,
  work: () => Promise<unknown>,
): Promise<{ rest: number; added: number }> {
  // This sets the peak back to the present.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const rest = megabytesOf(pid, 'VmRSS');
  await work();
  return { rest, added: megabytesOf(pid, 'VmHWM') - rest };
}

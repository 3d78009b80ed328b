import { createInterface } from 'node:readline/promises';

export const isTerminal = (): boolean => !!process.stdin.isTTY && !!process.stdout.isTTY && !process.env.CI;

/** Asks until `faultOf` finds nothing wrong with the answer. Only for a terminal. */
export async function ask(
  question: string,
  faultOf: (answer: string) => string | undefined = () => undefined,
): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const left = new AbortController();
  terminal.once('close', () => left.abort());
  try {
    for (;;) {
      const answer = (await terminal.question(`${question} `, { signal: left.signal })).trim();
      const fault = faultOf(answer);
      if (!fault) return answer;
      console.log(fault);
    }
  } catch (error) {
    throw new Error('\nCancelled. Nothing was written.', { cause: error });
  } finally {
    terminal.close();
  }
}

export const choose = (question: string, choices: string[]): Promise<string> =>
  ask(`${question} (${choices.join(' or ')})`, (answer) =>
    choices.includes(answer) ? undefined : `Type ${choices.join(' or ')}.`,
  );

import type { Call } from '../../dispatch/Call';
import type { Account, Refusal } from '../../endpoints/generated';
import { noteEvent, noteSignIn } from '../noteEvent';
import { assertGuessesLeft } from '../rateLimit';
import { refuse } from '../records';
import { codeRefusals } from './codeRefusals';
import { recoveryHash, stepOf } from './codes';

/** Uses up a code of the account's authenticator or one of its recovery codes, or else says why not. */
export async function refusalOfCode(call: Call, account: Account, code = ''): Promise<Refusal | undefined> {
  if (!code.trim()) return refuse('code', codeRefusals.missing);
  const { secondFactor } = await call.coreStore();
  const { key = '', lastStep, recoveryHashes } = await secondFactor.get(account.id);
  // Counted for the key, so that a reset also ends a wait.
  const tally = await assertGuessesLeft(call, key);
  const step = stepOf(key, code, call.surroundings.now) ?? 0;
  const unused = recoveryHashes.filter((hash) => hash !== recoveryHash(code));
  if (step > lastStep) await secondFactor.update(account.id, { lastStep: step });
  else if (unused.length < recoveryHashes.length) {
    await secondFactor.update(account.id, { recoveryHashes: unused });
    await noteEvent(call, 'recoveryCode', account.id, account);
  } else {
    await tally.spend();
    noteSignIn(call, 'signInRefused', account);
    return refuse('code', step > 0 ? codeRefusals.used : codeRefusals.wrong);
  }
  tally.forgive();
  return undefined;
}

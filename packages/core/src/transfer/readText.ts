import { decodeText } from '../tables/decodeText';
import type { ImportFile, ReadContext, Remark } from './Importer';

/** A guessed code page is told with a word to check it by. */
export const encodingNotes = ({ encoding, sample }: { encoding: string; sample?: string }): Remark[] =>
  sample ? [{ at: '', code: 'guessedEncoding', values: { encoding, sample } }] : [];

/** A file's text, in whichever encoding it was saved, with "\n" for every line end. Add `notes` to the reading's. */
export function readText(
  { bytes }: ImportFile,
  { answers }: Pick<ReadContext, 'answers'>,
): { text: string; notes: Remark[] } {
  const decoded = decodeText(bytes, answers.encoding);
  return { text: decoded.text.replace(/\r*\n|\r/g, '\n'), notes: encodingNotes(decoded) };
}

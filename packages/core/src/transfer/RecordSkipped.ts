import type { Wording } from './Importer';

/** Ends the reading of one record, and not of its file. */
export class RecordSkipped extends Error {
  readonly wording: Wording;

  constructor(wording: Wording) {
    super(wording.code);
    this.wording = wording;
  }
}

// Runs importers' readers, in a worker or in Node. Nothing here is promised to stay.
export { answerReadRequests } from './transfer/answerReadRequests';
export { fittingImporters } from './transfer/chooseImporter';
export { FileRefusal, type Answers, type Position, type Reading } from './transfer/Importer';
export { readFiles, readerOf } from './transfer/readFiles';
export { skippedIn, type Skipped } from './transfer/skippedIn';

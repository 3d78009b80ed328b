// What the handlers load on demand, since it brings in the recurrence library.
export { checked } from './checked';
export { applyChanges, applyRemoval } from './edits';
export { expand, findOccurrence } from './expand';
export { reverted } from './reverted';

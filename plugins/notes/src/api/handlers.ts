export { image, uploadImage } from './images';
export { addLabel, labels, removeLabel, renameLabel, restoreLabel, updateLabels } from './labels';
export {
  checkItem,
  counts,
  createNote,
  exportNotes,
  note,
  notes,
  patchNote,
  removeNote,
  restoreNote,
  updateNote,
} from './notes';
export { claimReminders, nextReminder } from './reminders';

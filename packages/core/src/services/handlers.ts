export { register, renewToken, signIn, updateUser } from './accounts';
export { listPreference, saveListPreference } from './listPreferences';
export { addQuickEntry, quickPanelData, removeQuickEntry, restoreQuickEntry } from './quickPanel';
export { resetSampleData } from './sampleData';
export { search } from './search';

export { details, download, files, text, trail } from './reading';
export { remove, restore } from './removal';
export { addFile, addFolder, markOpened, move, update, upload } from './writing';

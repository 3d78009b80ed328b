export { activities, newComment, removeComment, restoreComment } from './activities';
export * from './boards';
export * from './cardMoves';
export * from './cards';
export * from './images';
export * from './labels';
export * from './lists';
export * from './overviews';

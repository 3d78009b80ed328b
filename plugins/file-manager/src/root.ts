/** The `folderId` of what is at the top. No record has this id. */
export const ROOT = 'root';

export const folderIds = { inbox: 0, sent: 1, drafts: 2, spam: 3, trash: 4 } as const;

/** Where localStorage holds one user's unsent texts. */
export const draftsKey = (appId: string, userId: string): string => `${appId}:drafts:${userId}`;

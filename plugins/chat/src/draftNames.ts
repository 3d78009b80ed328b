/** The draft that holds what is typed for a contact. */
export const typedFor = (contactId: string): string => `typed/${encodeURIComponent(contactId)}`;

/** Each message that the backend has not confirmed is a draft named by this and its id. */
export const unsentTo = (contactId: string): string => `unsent/${encodeURIComponent(contactId)}/`;

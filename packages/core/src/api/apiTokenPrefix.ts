/** Tells an API token from a session's, and lets a scanner of secrets find one that has leaked. */
export const API_TOKEN_PREFIX = 'dashloom_';

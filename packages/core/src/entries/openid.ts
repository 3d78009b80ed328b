export { OpenIdCallback } from '../shell/openid/OpenIdCallback';
export type { OpenIdClient } from '../shell/openid/OpenIdClient';
export { openIdProvider } from '../shell/openid/openIdProvider';
export { OpenIdTab } from '../shell/openid/OpenIdTab';

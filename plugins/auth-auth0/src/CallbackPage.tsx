export { OpenIdCallback as default } from '@dashloom/core/openid';

export { OpenIdTab as default } from '@dashloom/core/openid';

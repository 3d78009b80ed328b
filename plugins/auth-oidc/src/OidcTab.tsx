import { apiHooks, type AuthTabProps } from '@dashloom/core';
import { OpenIdTab } from '@dashloom/core/openid';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Api } from './api/generated';

const { useOptions } = apiHooks<Api>();

export default function OidcTab(props: AuthTabProps): ReactElement {
  const { t } = useTranslation();
  const { name } = useOptions();
  return <OpenIdTab {...props} label={name && t('continueWith', { name: t(name) })} />;
}

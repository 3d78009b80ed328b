import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorPage } from './ErrorPage';

export default function ServerErrorPage(): ReactElement {
  const { t } = useTranslation();
  return <ErrorPage status={500} title={t('serverError.title')} text={t('serverError.text')} />;
}

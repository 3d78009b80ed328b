import build from 'dashloom:icon/build';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusCard } from './StatusCard';

export default function MaintenancePage(): ReactElement {
  const { t } = useTranslation();
  return <StatusCard icon={build} title={t('maintenance.title')} text={t('maintenance.text')} />;
}

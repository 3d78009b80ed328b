import { PageLayout, useRouteAddress } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { MissingPage } from '../parts/MissingPage';
import { PageCards } from '../parts/PageCards';
import { LayoutExample } from './LayoutExample';
import { layouts, nameOf } from './layouts';
import { LayoutSketch } from './LayoutSketch';

export default function LayoutPage(): ReactElement {
  const { t } = useTranslation();
  const { style, name } = useParams();
  const addressOf = useRouteAddress();
  const ofStyle = layouts.filter(({ params }) => !style || params.style === style);
  const open = style && ofStyle.find(({ params }) => params.name === name);
  if (open) return <LayoutExample layout={open} />;
  if (name || ofStyle.length === 0) return <MissingPage />;

  const cards = ofStyle.map((layout) => ({
    to: addressOf('layouts', layout.params) ?? '',
    title: nameOf(layout, t),
    picture: <LayoutSketch layout={layout} />,
  }));
  return (
    <PageLayout title={t('layouts.title')} subtitle={t('layouts.subtitle')}>
      <PageCards cards={cards} />
    </PageLayout>
  );
}

import { useRouteAddress } from '@dashloom/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { MissingPage } from '../parts/MissingPage';
import { SectionIndex } from '../parts/SectionIndex';
import { SectionPage } from '../parts/SectionPage';
import { Article } from './Article';
import { manual } from './manual';

export default function ManualPage(): ReactElement {
  const { t } = useTranslation();
  const { section = '', name } = useParams();
  const addressOf = useRouteAddress();
  const files = manual.filter(({ params }) => params.section === section);
  const entries = files.map(({ params, title, summary }) => ({
    to: addressOf('manual', params) ?? '',
    title,
    summary,
  }));
  const sectionTitle = t(`sections.${section}`, { defaultValue: section });
  const file = files.find(({ params }) => params.name === name);
  const [first, second] = entries;

  if (file)
    return (
      <SectionPage section={sectionTitle} entries={entries} title={file.title}>
        <Article key={file.path} file={file} />
      </SectionPage>
    );
  if (name || !first) return <MissingPage />;
  return second ? (
    <SectionIndex title={sectionTitle} entries={entries} />
  ) : (
    <Navigate to={first.to} replace />
  );
}

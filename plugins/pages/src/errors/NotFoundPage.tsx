import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Code } from '../Code';
import { ErrorPage } from './ErrorPage';
import { PageFinder } from './PageFinder';

/** As it was typed: "/ürünler" and not "/%C3%BCr%C3%BCnler". */
function readable(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

export default function NotFoundPage(): ReactElement {
  const { t } = useTranslation();
  const missing = (useLocation().state as { missing?: string } | null)?.missing;
  return (
    <ErrorPage status={404} title={t('notFound.title')} text={t('notFound.text')}>
      {missing && <Code>{readable(missing)}</Code>}
      <PageFinder />
    </ErrorPage>
  );
}

import { LoadingState, useRouteAddress } from '@dashloom/core';
import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { MissingPage } from '../parts/MissingPage';
import { SectionIndex } from '../parts/SectionIndex';
import { SectionPage } from '../parts/SectionPage';
import { exampleSections, type SectionRoute } from './exampleSections';
import { LiveExample, type ExampleFiles } from './LiveExample';

const viewerOf = (load: () => Promise<ExampleFiles>): ComponentType<{ file: string }> =>
  lazy(async () => {
    const files = await load();
    return { default: ({ file }: { file: string }) => <LiveExample file={file} files={files} /> };
  });

/** A chunk for each section: one for each example would split up the code that other pages share. */
const viewers = {
  core: viewerOf(() => import('./core/files')),
  material: viewerOf(() => import('./material/files')),
  thirdParty: viewerOf(() => import('./thirdParty/files')),
};

export default function ExamplePage({ route }: { route: SectionRoute }): ReactElement {
  const { t } = useTranslation();
  const { name } = useParams();
  const addressOf = useRouteAddress();
  const { titleKey, examples } = exampleSections[route];
  const entries = examples.map((example) => ({
    ...example,
    to: addressOf(route, { name: example.name }) ?? '',
  }));
  if (!name) return <SectionIndex title={t(titleKey)} entries={entries} />;

  const example = examples.find((candidate) => candidate.name === name);
  if (!example) return <MissingPage />;
  const Viewer = viewers[route];
  return (
    <SectionPage section={t(titleKey)} entries={entries} title={example.title} subtitle={example.summary}>
      <Suspense fallback={<LoadingState />}>
        <Viewer key={name} file={example.file} />
      </Suspense>
    </SectionPage>
  );
}

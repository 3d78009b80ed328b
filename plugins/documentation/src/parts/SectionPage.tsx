import { PageLayout, SidebarNav } from '@dashloom/core';
import { Box } from '@mui/material';
import { useEffect, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { English } from './English';
import type { SectionEntry } from './SectionIndex';

interface SectionPageProps {
  section: string;
  entries: SectionEntry[];
  title: string;
  subtitle?: string;
  children: ReactNode;
}

/** One page of a section, with the others beside it. */
export function SectionPage({ section, entries, title, subtitle, children }: SectionPageProps): ReactElement {
  const { t, i18n } = useTranslation();
  // The shell knows only the title of the route, which many pages share.
  useEffect(() => {
    const prefix = `${title} · `;
    document.title = prefix + document.title;
    return () => {
      if (document.title.startsWith(prefix)) document.title = document.title.slice(prefix.length);
    };
  }, [title, i18n.language]);

  const links = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  // The list and the page scroll by themselves, so that a long list keeps its place.
  useLayoutEffect(() => {
    body.current?.parentElement?.scrollTo(0, 0);
    links.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [title]);

  const content = (
    // The dots stand for a label's colour, and pages have none.
    <Box ref={links} sx={{ '& a > div:first-of-type': { display: 'none' } }}>
      <SidebarNav title={section} links={entries} />
    </Box>
  );
  return (
    <PageLayout
      title={<English>{title}</English>}
      subtitle={subtitle && <English>{subtitle}</English>}
      variant="carded"
      scroll="content"
      sidebar={entries.length > 1 ? { label: t('pages'), content, width: 232 } : undefined}
    >
      <div ref={body}>{children}</div>
    </PageLayout>
  );
}

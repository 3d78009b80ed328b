import { PageLayout, SidebarNav, useRouteAddress } from '@dashloom/core';
import { Box, Button } from '@mui/material';
import layoutIcon from 'dashloom:icon/view_quilt';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { CodeBlock } from '../parts/CodeBlock';
import { layouts, nameOf, sourceOf, type Layout } from './layouts';
import { StockTable } from './StockTable';

export function LayoutExample({ layout }: { layout: Layout }): ReactElement {
  const { t } = useTranslation();
  const addressOf = useRouteAddress();
  const {
    params: { style },
    side,
    placement,
    scroll,
    tabbed,
  } = layout;
  const source = <CodeBlock code={sourceOf(layout)} />;
  const links = layouts
    .filter(({ params }) => params.style === style)
    .map((other) => ({
      to: addressOf('layouts', other.params) ?? '',
      title: nameOf(other, t).replace(/^.*?: /, ''),
      icon: layoutIcon,
    }));
  const tabs = [
    { key: 'stock', title: t('layouts.stock'), content: <StockTable /> },
    { key: 'low', title: t('layouts.low'), content: <StockTable under={40} /> },
    { key: 'source', title: t('source'), content: source },
  ];

  return (
    <PageLayout
      title={nameOf(layout, t)}
      subtitle={style === 'blank' && t('layouts.blankText')}
      actions={
        <Button variant="outlined" color="inherit" component={Link} to={addressOf('layouts') ?? ''}>
          {t('layouts.all')}
        </Button>
      }
      variant={style === 'carded' ? 'carded' : 'simple'}
      scroll={scroll}
      sidebar={
        side && {
          side,
          placement,
          width: 320,
          label: t('layouts.title'),
          content: <SidebarNav title={t(`layouts.${style}`)} links={links} />,
        }
      }
      tabs={tabbed ? tabs : undefined}
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
        {source}
        {style !== 'blank' && <StockTable />}
      </Box>
    </PageLayout>
  );
}

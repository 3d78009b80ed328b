import { Box, Typography } from '@mui/material';
import apiIcon from 'dashloom:icon/api';
import download from 'dashloom:icon/download';
import { Fragment, useMemo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { ApiDocument } from '../../api/ApiDocument';
import { foldText, searchWords } from '../../api/foldText';
import { useCoreQuery } from '../../client/coreApi';
import { PagedView } from '../../ui/list/PagedView';
import { SearchBox } from '../../ui/list/SearchBox';
import { useListState } from '../../ui/list/useListState';
import { MainButton } from '../../ui/page/MainButton';
import { PageLayout } from '../../ui/page/PageLayout';
import { SidebarNav } from '../../ui/page/SidebarNav';
import { saveFile } from '../../ui/saveFile';
import { EmptyState } from '../../ui/states/EmptyState';
import { DemoNote } from '../apiTokens/DemoNote';
import { usePluginTitle } from '../apiTokens/usePluginTitle';
import { OperationRow } from './OperationRow';
import { Prose } from './Prose';
import { operationsOf, type Operation } from './readDocument';

const gutter = { xs: 2, sm: 3 };

function save(document: ApiDocument): void {
  const bytes = new TextEncoder().encode(JSON.stringify(document, undefined, 2));
  saveFile({ name: 'openapi.json', type: 'application/json', bytes });
}

export default function ApiReferencePage(): ReactElement {
  const { t, i18n } = useTranslation();
  const titleOf = usePluginTitle();
  const { plugin } = useParams();
  const list = useListState();
  const result = useCoreQuery('apiDocument');
  const document = result.data as ApiDocument | undefined;
  const operations = useMemo(() => (document ? operationsOf(document) : []), [document]);

  const plugins = (document?.tags ?? [])
    .map(({ name: id, description }) => ({ id, description, title: titleOf(id) }))
    .toSorted(
      (a, b) =>
        Number(a.id === 'core') - Number(b.id === 'core') || a.title.localeCompare(b.title, i18n.language),
    );
  const { q = '', offset = 0 } = list.query;
  const words = searchWords(q);
  const groups = plugins.map((group) => {
    const title = foldText(group.title);
    const hits = operations.filter(
      ({ tags, text }) =>
        tags[0] === group.id && words.every((word) => text.includes(word) || title.includes(word)),
    );
    return { ...group, hits };
  });
  const found = groups.flatMap(({ id, hits }) => (id === (plugin ?? id) ? hits : []));
  const page = document && { items: found.slice(offset, offset + list.pageSize), total: found.length };

  const linkTo = (path: string): string =>
    `/api-reference${path}${q && `?${new URLSearchParams({ q }).toString()}`}`;
  const links = [
    {
      to: linkTo(''),
      title: t('tokens.allApps'),
      end: true,
      count: groups.flatMap(({ hits }) => hits).length,
    },
    ...groups.map(({ id, title, hits }) => ({ to: linkTo(`/${id}`), title, count: hits.length })),
  ];

  function section(
    shown: Operation[],
    { id, title, description }: (typeof groups)[number],
  ): ReactElement | undefined {
    const own = shown.filter(({ tags }) => tags[0] === id);
    if (!document || own.length === 0) return undefined;
    return (
      <Fragment key={id}>
        <Box
          sx={{ px: gutter, py: 1.5, borderTop: 1, borderColor: 'divider', bgcolor: 'background.default' }}
        >
          <Typography variant="subtitle2" component="h2">
            {title}
          </Typography>
          <Prose quiet text={description} />
        </Box>
        {own.map((operation) => (
          <OperationRow key={operation.operationId} document={document} operation={operation} />
        ))}
      </Fragment>
    );
  }

  return (
    <PageLayout
      variant="carded"
      flush
      title={t('menu.apiReference')}
      subtitle={t('reference.text')}
      actions={
        document && (
          <MainButton label={t('reference.download')} icon={download} onClick={() => save(document)} />
        )
      }
      sidebar={{ label: t('tokens.apps'), content: <SidebarNav title={t('tokens.apps')} links={links} /> }}
    >
      <DemoNote />
      <Box sx={{ display: 'flex', px: gutter, py: 2 }}>
        <SearchBox label={t('reference.search')} value={list.search} onChange={list.setSearch} />
      </Box>
      <PagedView
        state={list}
        result={{ ...result, data: page }}
        empty={<EmptyState icon={apiIcon} title={t('reference.empty')} />}
      >
        {(shown) => groups.map((group) => section(shown, group))}
      </PagedView>
    </PageLayout>
  );
}

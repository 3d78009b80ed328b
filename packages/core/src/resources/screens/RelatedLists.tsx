import { Box, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Page } from '../../api/store/Store';
import type { ClientField, ClientResource } from '../../client/ClientApp';
import { useFormats } from '../../i18n/useFormats';
import { filterParameters } from '../../manifest/resources/names';
import { Icon } from '../../ui/Icon';
import { useDefinitions, useResource, useResourceQuery } from '../useResource';

function RelatedList({
  source,
  field,
  id,
}: {
  source: ClientResource;
  field: ClientField;
  id: string;
}): ReactNode {
  const formats = useFormats();
  const address = useResource(source.key).addressOf('list');
  const filter = Object.fromEntries(filterParameters(field).map(({ parameter }) => [parameter, id]));
  const { data } = useResourceQuery<Page<unknown>>(
    source.key,
    'list',
    { ...filter, limit: 0 },
    { enabled: !!address, keepPrevious: false },
  );
  if (!address || !data?.total) return null;
  const isAmbiguous = source.fields.some((other) => other !== field && other.resource === field.resource);
  return (
    <Button
      variant="outlined"
      color="inherit"
      component={Link}
      to={`${address}?${new URLSearchParams(filter).toString()}`}
      startIcon={<Icon icon={source.icon} />}
      sx={{ bgcolor: 'background.paper' }}
    >
      <bdi>{isAmbiguous ? `${source.title} (${field.title})` : source.title}</bdi>{' '}
      <Box component="span" sx={{ ml: 1, color: 'text.secondary' }}>
        {formats.number(data.total)}
      </Box>
    </Button>
  );
}

/** Links to the records that refer to this one. */
export function RelatedLists({ resource, id }: { resource: string; id: string }): ReactElement {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2 }}>
      {Object.values(useDefinitions()).flatMap((source) =>
        source.fields
          .filter((field) => field.resource === resource)
          .map((field) => (
            <RelatedList key={`${source.key} ${field.name}`} source={source} field={field} id={id} />
          )),
      )}
    </Box>
  );
}

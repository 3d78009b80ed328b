import { EmptyState, PagedView, useListState } from '@dashloom/core';
import { Chip, Stack } from '@mui/material';
import categoryIcon from 'dashloom:icon/category';
import type { ReactElement } from 'react';
import { useQuery } from '../../hooks';

export default function PagedViewExample(): ReactElement {
  const state = useListState({ pageSize: 10 });
  const result = useQuery('icons', { query: state.query });
  return (
    <PagedView state={state} result={result} empty={<EmptyState icon={categoryIcon} title="No icons" />}>
      {(icons) => (
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', pb: 2 }}>
          {icons.map(({ id, name }) => (
            <Chip key={id} label={name} />
          ))}
        </Stack>
      )}
    </PagedView>
  );
}

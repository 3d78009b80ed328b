import { FilterButton, SearchBox, useAddressParams, useFormats } from '@dashloom/core';
import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { toggled } from '../api/applyEdit';
import type { BoardHead } from '../api/generated';
import { ChoiceMenu, type Choice } from './ChoiceMenu';
import { dueFilters, type Lane } from './filters';
import { useChoices } from './useChoices';
import { choicesIn } from './useLanes';

const names = ['label', 'member', 'due'] as const;

function Filter({ name, choices }: { name: string; choices: Choice[] }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params, changeParams] = useAddressParams();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const title = t(`filter.${name}`);
  const chosen = choicesIn(params, name);
  const only = chosen.length === 1 && choices.find(({ id }) => id === chosen[0]);
  return (
    <>
      <FilterButton
        title={title}
        chosen={chosen.length > 0 && (only ? only.title : formats.number(chosen.length))}
        opens="menu"
        isOpen={!!anchor}
        onOpen={setAnchor}
      />
      <ChoiceMenu
        label={title}
        anchor={anchor}
        choices={choices}
        chosen={chosen}
        onToggle={(id, on) => changeParams({ [name]: toggled(chosen, id, on).join() })}
        onClose={() => setAnchor(undefined)}
      />
    </>
  );
}

export function FilterBar({ board, lanes }: { board: BoardHead; lanes: Lane[] }): ReactElement {
  const { t } = useTranslation();
  const [params, changeParams] = useAddressParams();
  const choices = { ...useChoices(board), due: dueFilters.map((id) => ({ id, title: t(`filter.${id}`) })) };
  const isFiltered = ['q', ...names].some((name) => params.has(name));
  const count = lanes.reduce((sum, { cards }) => sum + cards.length, 0);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 2 }}>
      <Box
        sx={{
          display: 'flex',
          flex: { xs: '1 0 100%', sm: '0 1 280px' },
          '& > .MuiInputBase-root': { maxWidth: 'none' },
        }}
      >
        <SearchBox
          label={t('filter.text')}
          value={params.get('q') ?? ''}
          onChange={(q) => changeParams({ q }, { replace: true })}
        />
      </Box>
      {names.map(
        (name) => choices[name].length > 0 && <Filter key={name} name={name} choices={choices[name]} />,
      )}
      {isFiltered && (
        <Button onClick={() => changeParams({ q: '', label: '', member: '', due: '' })}>
          {t('filter.clear')}
        </Button>
      )}
      <Typography role="status" variant="body2" color="textSecondary">
        {isFiltered && t('card.count', { count })}
      </Typography>
    </Box>
  );
}

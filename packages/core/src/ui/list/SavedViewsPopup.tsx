import { Box, Button, ListItemButton, OutlinedInput, Popover, Typography } from '@mui/material';
import deleteIcon from 'dashloom:icon/delete';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { ActionButton } from '../ActionButton';
import { PlainForm } from '../form/PlainForm';
import type { ListPreferenceState } from './useListPreference';

type View = ListPreferenceState['views'][number];

/** A view is an address with its search, filters and order, and the columns that went with it. */
export function SavedViewsPopup({
  anchor,
  close,
  preference: { views, columns, save, readViews },
}: {
  anchor: HTMLElement | undefined;
  close: () => void;
  preference: ListPreferenceState;
}): ReactElement {
  const { t } = useTranslation('core');
  const { pathname, search } = useLocation();
  const [name, setName] = useState('');
  const without = (all: View[], unwanted: string): View[] => all.filter((view) => view.name !== unwanted);
  const replaces = views.some((view) => view.name === name.trim());

  async function add(): Promise<void> {
    const params = new URLSearchParams(search);
    params.delete('page');
    const view = { name: name.trim(), address: `${pathname}?${params.toString()}`, columns };
    if (await save({ views: [...without(views, view.name), view] })) setName('');
  }

  function remove(view: View): void {
    const undo = async (): Promise<boolean> =>
      save({ views: [...without(await readViews(), view.name), view] });
    close();
    void save({ views: without(views, view.name) }, { message: t('list.viewDeleted'), undo });
  }

  function open(view: View): void {
    close();
    void save({ columns: view.columns });
  }

  return (
    <Popover
      open={!!anchor}
      anchorEl={anchor}
      onClose={close}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'center' }}
      transformOrigin={{ vertical: -4, horizontal: 'center' }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': t('list.views'), sx: { width: 320, p: 1 } } }}
    >
      {views.length === 0 && (
        <Typography variant="body2" color="textSecondary" sx={{ p: 1 }}>
          {t('list.noViews')}
        </Typography>
      )}
      {views.map((view) => (
        <Box key={view.name} sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
          <ListItemButton
            component={Link}
            to={view.address}
            sx={{ px: 1, overflowWrap: 'anywhere' }}
            onClick={() => open(view)}
          >
            <bdi>{view.name}</bdi>
          </ListItemButton>
          <ActionButton
            size="small"
            label={t('list.deleteView', { name: view.name })}
            icon={deleteIcon}
            onClick={() => remove(view)}
          />
        </Box>
      ))}
      <PlainForm onSubmit={add} sx={{ display: 'flex', gap: 1, p: 1 }}>
        <OutlinedInput
          fullWidth
          value={name}
          placeholder={t('list.viewName')}
          onChange={({ target }) => setName(target.value)}
          slotProps={{ input: { 'aria-label': t('list.viewName'), maxLength: 60 } }}
        />
        <Button type="submit" variant="contained" disabled={!name.trim()}>
          {t(replaces ? 'list.replaceView' : 'common.save')}
        </Button>
      </PlainForm>
    </Popover>
  );
}

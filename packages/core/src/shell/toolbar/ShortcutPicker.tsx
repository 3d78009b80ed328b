import { Box, ListItemButton, OutlinedInput, Popover, Typography } from '@mui/material';
import article from 'dashloom:icon/article';
import star from 'dashloom:icon/star';
import starFilled from 'dashloom:icon/star-fill';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { matchesSearch } from '../../api/foldText';
import { ActionButton } from '../../ui/ActionButton';
import { Icon } from '../../ui/Icon';
import { linkProps } from '../navigation/navTarget';
import { useMenuPages } from '../navigation/useMenuPages';
import { useShortcuts } from './useShortcuts';

function PageList({ close }: { close: () => void }): ReactElement {
  const pages = useMenuPages();
  const { t } = useTranslation();
  const { ids, toggle } = useShortcuts();
  const [text, setText] = useState('');
  const found = pages.filter(({ title }) => matchesSearch(title, text));
  return (
    <>
      <OutlinedInput
        autoFocus
        value={text}
        placeholder={t('shortcuts.search')}
        onChange={({ target }) => setText(target.value)}
        slotProps={{ input: { 'aria-label': t('shortcuts.search') } }}
        sx={{ m: 1.5, flex: 'none' }}
      />
      <Box sx={{ overflowY: 'auto', px: 0.75, pb: 0.75 }}>
        {found.length === 0 && (
          <Typography role="status" color="textSecondary" sx={{ p: 1 }}>
            {t('common.noResults')}
          </Typography>
        )}
        {found.map(({ item, title, icon = article }) => {
          const isStarred = ids.includes(item.id);
          return (
            <Box key={item.id} sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
              <ListItemButton {...linkProps(item)} sx={{ px: 1.25 }} onClick={close}>
                <Icon icon={icon} fontSize="small" color="action" />
                {title}
              </ListItemButton>
              <ActionButton
                size="small"
                label={t('shortcuts.star', { title })}
                aria-pressed={isStarred}
                sx={{ color: isStarred ? 'warning.light' : undefined }}
                icon={isStarred ? starFilled : star}
                onClick={() => toggle(item.id)}
              />
            </Box>
          );
        })}
      </Box>
    </>
  );
}

export default function ShortcutPicker({
  anchor,
  close,
}: {
  anchor?: HTMLElement;
  close: () => void;
}): ReactElement {
  const { t } = useTranslation();
  return (
    <Popover
      open={!!anchor}
      anchorEl={anchor}
      onClose={close}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'center' }}
      transformOrigin={{ vertical: -8, horizontal: 'center' }}
      slotProps={{
        paper: {
          role: 'dialog',
          'aria-label': t('shortcuts.edit'),
          sx: { width: 320, maxHeight: 440, display: 'flex', flexDirection: 'column' },
        },
      }}
    >
      <PageList close={close} />
    </Popover>
  );
}

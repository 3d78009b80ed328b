import { Box } from '@mui/material';
import article from 'dashloom:icon/article';
import star from 'dashloom:icon/star';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '../../ui/ActionButton';
import { Lazy } from '../layout/Lazy';
import { linkProps } from '../navigation/navTarget';
import { useMenuPages } from '../navigation/useMenuPages';
import { useShortcuts } from './useShortcuts';

const loadPicker = () => import('./ShortcutPicker');

export function Shortcuts(): ReactElement {
  const { t } = useTranslation();
  const pages = useMenuPages();
  const { ids } = useShortcuts();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const close = (): void => setAnchor(undefined);
  return (
    <Box role="group" aria-label={t('shortcuts.title')} sx={{ display: 'flex', minWidth: 0 }}>
      <Box sx={{ display: 'flex', overflowX: 'auto', p: 0.5, m: -0.5 }}>
        {ids
          .flatMap((id) => pages.filter(({ item }) => item.id === id))
          .map(({ item, title, icon = article }) => (
            <ActionButton key={item.id} {...linkProps(item)} label={title} icon={icon} />
          ))}
      </Box>
      <ActionButton
        label={t('shortcuts.edit')}
        icon={star}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      />
      <Lazy load={loadPicker} isWanted={!!anchor} props={{ anchor, close }} />
    </Box>
  );
}

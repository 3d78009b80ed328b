import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMenu } from '../../client/useMenu';
import { Brand } from '../Brand';
import { Bar } from '../layout/Bar';
import type { LayoutPlan } from '../layout/planLayout';
import { HorizontalMenu } from './HorizontalMenu';

export function TopNavbar({ plan: { above, containerWidth, brandIn } }: { plan: LayoutPlan }): ReactElement {
  const { t } = useTranslation();
  return (
    <Bar
      component="nav"
      aria-label={t('shell.mainMenu')}
      zone="navbar"
      edge="top"
      stickAt={above}
      containerWidth={containerWidth}
      layer={1120}
    >
      {brandIn === 'navbar' && (
        <Box sx={{ flex: 'none', ml: containerWidth ? 0 : 1, mr: 3 }}>
          <Brand />
        </Box>
      )}
      <HorizontalMenu items={useMenu()} />
    </Bar>
  );
}

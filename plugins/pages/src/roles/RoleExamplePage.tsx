import { PageLayout, WidgetCard } from '@dashloom/core';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Code } from '../Code';
import { ExampleList, type RoleGroup } from './ExampleList';
import { Visitor } from './Visitor';

/** Core's guard has already let the visitor in. The page only explains why. */
export default function RoleExamplePage({ group }: { group: RoleGroup }): ReactElement {
  const { t } = useTranslation();
  return (
    <PageLayout title={t(`guards.${group}.title`)} subtitle={t('guards.subtitle')}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 360px), 1fr))',
          gap: { xs: 2, sm: 3 },
          maxWidth: 1120,
        }}
      >
        <WidgetCard title={t('guards.rule')}>
          <Typography variant="subtitle1" component="p">
            {t(`guards.${group}.admits`)}
          </Typography>
          <Typography color="textSecondary">{t(`guards.${group}.others`)}</Typography>
          <Stack sx={{ alignItems: 'flex-start', gap: 1, mt: 'auto' }}>
            <Typography color="textSecondary">{t('guards.declared')}</Typography>
            <Code>{`"auth": "${group}"`}</Code>
          </Stack>
        </WidgetCard>
        <WidgetCard title={t('guards.visitor')}>
          <Visitor />
          <ExampleList />
        </WidgetCard>
      </Box>
    </PageLayout>
  );
}

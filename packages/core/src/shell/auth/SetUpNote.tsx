import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClientContribution } from '../../client/ClientApp';
import { useEntryTitle } from '../../i18n/useEntryTitle';

/** The tab of a provider that lacks some of its options. */
export default function SetUpNote({ entry }: { entry: ClientContribution }): ReactNode {
  const { t } = useTranslation();
  const titleOf = useEntryTitle();
  const { plugin, setUp } = entry;
  if (!setUp) return null;
  return (
    <>
      <Typography>{t('auth.setUp', { provider: titleOf(entry) })}</Typography>
      <Typography
        variant="body2"
        component="code"
        dir="ltr"
        sx={{
          p: 2,
          borderRadius: 1.5,
          bgcolor: 'background.default',
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
        }}
      >
        {setUp.options.map((name) => `plugins.${plugin}.options.${name}`).join('\n')}
      </Typography>
      {setUp.guide && (
        <Typography color="textSecondary">{t('auth.guide', { guide: setUp.guide })}</Typography>
      )}
    </>
  );
}

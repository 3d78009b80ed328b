import { MonthColumns, QueryView, useFormats } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '../Amount';
import { useOptions, useQuery } from '../hooks';
import { PaidOrdersLink } from './PaidOrdersLink';

export default function RevenueWidget(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { currency } = useOptions();
  return (
    <>
      <Typography variant="body2" color="textSecondary" sx={{ mt: -1.75 }}>
        {t('revenue.period')}
      </Typography>
      <QueryView result={useQuery('revenue')}>
        {({ from, total, count, months }) =>
          count === 0 ? (
            <Typography color="textSecondary">{t('revenue.empty')}</Typography>
          ) : (
            <>
              <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 2 }}>
                <Typography variant="h1" component="p">
                  <Amount value={total} currency={currency} />
                </Typography>
                <PaidOrdersLink filters={{ from }}>{t('orders.count', { count })}</PaidOrdersLink>
              </Box>
              <MonthColumns
                label={t('revenue.title')}
                months={months.map(({ month, total: value }) => ({ key: month, value }))}
                format={(value) => formats.money(value, currency)}
              />
            </>
          )
        }
      </QueryView>
    </>
  );
}

import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BudgetRow } from '../api/generated';
import { Headline } from '../parts/Headline';
import { sum } from '../sum';
import { Shares } from './Shares';
import { useMoney } from './useMoney';

export function BudgetDistribution({ rows }: { rows: BudgetRow[] }): ReactElement {
  const { t } = useTranslation();
  const money = useMoney();
  return (
    <>
      <Headline figure={money(sum(rows.map(({ total }) => total)))} caption={t('budget.total')} />
      <Shares
        title={t('budgetDistribution.title')}
        columns={[t('budget.type'), t('project.budget')]}
        parts={rows.map(({ type, total }) => ({
          name: t(`budget.${type}`),
          value: total,
        }))}
        format={money}
        cutout={0}
      />
    </>
  );
}

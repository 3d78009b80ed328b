import { styled } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { codeFont } from '../parts/codeFont';
import type { Statechart } from './readStatechart';

/** Logical properties only, as in the article around it. */
const Frame = styled('div')(({ theme: { palette, typography, breakpoints } }) => ({
  ...typography.body2,
  display: 'grid',
  gridTemplateColumns: 'repeat(3, max-content) 1fr',
  alignItems: 'center',
  gap: 8,
  padding: 16,
  border: `1px solid ${palette.divider}`,
  borderRadius: 8,
  color: palette.text.secondary,
  '& > div': { gridColumn: '1 / -1' },
  '& > [role=group]': { borderStyle: 'dashed', borderColor: palette.text.disabled, marginBlock: 4 },
  '& .name': { ...codeFont, fontWeight: 600, color: palette.text.primary },
  '& .transition': { display: 'grid', gridTemplateColumns: 'subgrid', alignItems: 'center' },
  '& .state': {
    ...codeFont,
    padding: '2px 10px',
    borderRadius: 12,
    textAlign: 'center',
    color: palette.text.primary,
    backgroundColor: palette.action.selected,
  },
  '& .start': { textAlign: 'end' },
  '& .event': { paddingInlineStart: 8, [breakpoints.down('sm')]: { gridColumn: '1 / -1', marginBlock: 4 } },
}));

/** A row for each transition. Mermaid itself, which would draw arrows, weighs more than the app. */
export function StatechartView({ chart: { name, parts } }: { chart: Statechart }): ReactElement {
  const { t } = useTranslation();
  return (
    <Frame role="group" aria-label={name ?? t('statechart.title')}>
      {name && <div className="name">{name}</div>}
      {parts.map((part, index) =>
        'parts' in part ? (
          <StatechartView key={index} chart={part} />
        ) : (
          <div key={index} className="transition">
            <span className={part.from ? 'state' : 'start'}>{part.from ?? t('statechart.start')}</span>
            <span>→</span>
            <span className="state">{part.to}</span>
            {part.event && <span className="event">{part.event}</span>}
          </div>
        ),
      )}
    </Frame>
  );
}

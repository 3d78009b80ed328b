import { ChoiceMenu, PageLayout, useAddressParams, useFormats, WidgetCard } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Specimen } from './Specimen';

const spaces = ['0', '4', '8', '16', '24', '32'];
const sides = ['', 'x', 'y', 't', 'b', 's', 'e'];
const flexClasses = ['flex', 'flex-col', 'flex-wrap', 'items-center', 'justify-center', 'justify-between'];
const textClasses = [
  'text-start',
  'text-center',
  'text-end',
  'font-bold',
  'text-muted',
  'text-primary',
  'text-success',
  'text-warning',
  'text-error',
];

const tinted = { bgcolor: 'action.selected' };
const block = (className?: string, height = 24): ReactElement => (
  <Box className={className} sx={{ width: 56, height, flex: 'none', bgcolor: 'primary.main' }} />
);
const blocks = (
  <>
    {block()}
    {block(undefined, 40)}
    {block()}
  </>
);

export default function HelperClassesPage(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const [params, changeParams] = useAddressParams();
  const space = spaces.find((size) => size === params.get('size')) ?? '16';
  const list = (names: string[], show: (name: string) => ReactNode): ReactNode =>
    names.map((name) => (
      <Specimen key={name} name={name}>
        {show(name)}
      </Specimen>
    ));
  const spacing = (kind: string): string[] => sides.map((side) => `${kind}${side}-${space}`);
  const sizeMenu = (
    <ChoiceMenu
      label={t('helperClasses.size')}
      value={space}
      choices={spaces}
      nameOf={(size) => formats.number(Number(size))}
      onChange={(size) => changeParams({ size }, { replace: true })}
    />
  );

  return (
    <PageLayout title={t('helperClasses.title')} subtitle={t('helperClasses.subtitle')}>
      <Box
        sx={{ display: 'grid', gridTemplateColumns: { xs: '100%', md: 'repeat(2, minmax(0, 1fr))' }, gap: 3 }}
      >
        <Box sx={{ gridRow: { md: 'span 2' } }}>
          <WidgetCard title={t('helperClasses.spacing')} actions={sizeMenu}>
            <div>
              {list(spacing('p'), (name) => (
                <Box className={name} sx={{ ...tinted, justifySelf: 'start' }}>
                  {block()}
                </Box>
              ))}
              {list(spacing('m'), (name) => (
                <Box className="flex" sx={{ ...tinted, justifySelf: 'start' }}>
                  {block(name)}
                </Box>
              ))}
              {list([`gap-${space}`], (name) => (
                <Box className={`flex flex-wrap ${name}`} sx={tinted}>
                  {blocks}
                </Box>
              ))}
            </div>
          </WidgetCard>
        </Box>
        <WidgetCard title={t('helperClasses.flex')}>
          <div>
            {list(flexClasses, (name) => (
              <Box className={`flex gap-4 ${name}`} sx={tinted}>
                {blocks}
                {name === 'flex-wrap' && (
                  <>
                    {blocks}
                    {blocks}
                  </>
                )}
              </Box>
            ))}
            {list(['flex-1'], (name) => (
              <Box className="flex gap-4">
                {block(name)}
                {block()}
              </Box>
            ))}
          </div>
        </WidgetCard>
        <WidgetCard title={t('helperClasses.text')}>
          <div>
            {list(textClasses, (name) => (
              <div className={name}>{t('typography.sample')}</div>
            ))}
            {list(['truncate'], (name) => (
              <div className={name}>{t('helperClasses.long')}</div>
            ))}
          </div>
        </WidgetCard>
        <Box sx={{ gridColumn: '1 / -1' }}>
          <WidgetCard title={t('helperClasses.box')}>
            <div>
              {list(['border', 'rounded', 'bg-paper', 'w-full', 'hidden'], (name) => (
                <Box className="p-8" sx={tinted}>
                  <Box
                    className={name}
                    sx={{
                      width: 96,
                      height: 32,
                      bgcolor: name === 'border' ? 'background.paper' : 'primary.main',
                    }}
                  />
                </Box>
              ))}
            </div>
          </WidgetCard>
        </Box>
      </Box>
    </PageLayout>
  );
}

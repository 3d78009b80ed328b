import { EmptyState, QueryView, useFormats } from '@dashloom/core';
import { imageTypes } from '@dashloom/core/api';
import { Box, Stack, Typography } from '@mui/material';
import library from 'dashloom:icon/photo_library';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCalls, useQuery } from '../hooks';
import { FileButton } from './FileButton';
import { MediumTile } from './MediumTile';
import { videoTypes } from './videoTypes';

export function MediaTab(): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { call } = useCalls();
  const result = useQuery('photosVideos', {});
  return (
    <Stack sx={{ gap: 3 }}>
      <div>
        <FileButton
          label={t('profile.addMedium')}
          accept={[...imageTypes, ...videoTypes]}
          onFile={(body) => call('addMedium', { body })}
        />
      </div>
      <QueryView result={result}>
        {(months) =>
          months.length === 0 ? (
            <EmptyState icon={library} title={t('profile.noMedia')} text={t('profile.noMediaText')} />
          ) : (
            months.map(({ id, name, media }) => (
              <section key={id}>
                <Typography variant="h3" component="h2" sx={{ mb: 1.5 }}>
                  {formats.date(`${name}-01`, { year: 'numeric', month: 'long' })}
                </Typography>
                <Box
                  sx={{
                    display: 'grid',
                    gap: 2,
                    gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
                  }}
                >
                  {media.map((medium) => (
                    <MediumTile key={medium.id} medium={medium} />
                  ))}
                </Box>
              </section>
            ))
          )
        }
      </QueryView>
    </Stack>
  );
}

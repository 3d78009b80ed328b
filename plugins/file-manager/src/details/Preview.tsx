import { LoadingState, QueryView } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '../api/generated';
import { useQuery } from '../hooks';
import { useImage } from '../useImage';

interface PreviewProps {
  entry: Entry;
  maxHeight: number | string;
}

const frame = { display: 'block', width: '100%', m: 0, borderRadius: 1, bgcolor: 'action.hover' };

function ImagePreview({ entry, maxHeight }: PreviewProps): ReactElement {
  const { t } = useTranslation();
  const { image, isBroken } = useImage(entry);
  if (isBroken) return <Typography color="textSecondary">{t('preview.broken')}</Typography>;
  if (!image) return <LoadingState rows={1} rowHeight={160} />;
  return (
    <Box
      component="img"
      draggable={false}
      alt={entry.name}
      {...image}
      sx={{ ...frame, maxHeight, objectFit: 'scale-down' }}
    />
  );
}

/** Always as plain text, HTML too. */
function TextPreview({ entry, maxHeight }: PreviewProps): ReactElement {
  const { t } = useTranslation();
  return (
    <QueryView result={useQuery('text', { query: { id: entry.id } })} rows={1} rowHeight={160}>
      {({ text, isCut }) => (
        <div>
          <Box
            component="pre"
            dir="auto"
            tabIndex={0}
            sx={{
              ...frame,
              maxHeight,
              p: 1.5,
              overflow: 'auto',
              fontSize: 13,
              whiteSpace: 'pre-wrap',
              overflowWrap: 'anywhere',
            }}
          >
            {text}
          </Box>
          {isCut && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
              {t('preview.cut')}
            </Typography>
          )}
        </div>
      )}
    </QueryView>
  );
}

export function Preview(props: PreviewProps): ReactElement {
  return props.entry.preview === 'image' ? <ImagePreview {...props} /> : <TextPreview {...props} />;
}

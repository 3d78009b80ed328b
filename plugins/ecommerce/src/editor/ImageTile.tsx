import { ActionButton, Icon } from '@dashloom/core';
import { Box, Link, Typography } from '@mui/material';
import bin from 'dashloom:icon/delete';
import linkIcon from 'dashloom:icon/link';
import star from 'dashloom:icon/star';
import starFilled from 'dashloom:icon/star-fill';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductImage } from '../api/catalogue';
import { Picture } from '../Picture';

interface ImageTileProps {
  image: ProductImage;
  name: string;
  isFeatured: boolean;
  onFeature: () => void;
  onRemove: () => void;
}

const linkTile = {
  aspectRatio: '1',
  p: 1,
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 0.5,
  textAlign: 'center',
  overflowWrap: 'anywhere',
  borderRadius: 1,
  bgcolor: 'action.hover',
} as const;

/** An image that is kept elsewhere shows as a link, since showing it would tell its host who is looking. */
export function ImageTile({
  image: { blobId, url },
  name,
  isFeatured,
  onFeature,
  onRemove,
}: ImageTileProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Box
      component="li"
      aria-label={name}
      sx={{ p: 0.5, border: 1, borderRadius: 1.5, borderColor: isFeatured ? 'primary.main' : 'divider' }}
    >
      {blobId || !url ? (
        <Picture blobId={blobId} size="100%" />
      ) : (
        <Link href={url} title={url} target="_blank" rel="noreferrer" variant="body2" sx={linkTile}>
          <Icon icon={linkIcon} />
          {t('images.link', { host: URL.canParse(url) ? new URL(url).host : url })}
        </Link>
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', mt: 0.5 }}>
        <ActionButton
          size="small"
          label={t('images.feature', { name })}
          icon={isFeatured ? starFilled : star}
          color={isFeatured ? 'primary' : undefined}
          aria-pressed={isFeatured}
          onClick={onFeature}
        />
        <Typography variant="caption" sx={{ flex: 1 }}>
          {isFeatured && t('images.featured')}
        </Typography>
        <ActionButton size="small" label={t('form.removeFile', { name })} icon={bin} onClick={onRemove} />
      </Box>
    </Box>
  );
}

import { Box, Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import brokenImage from 'dashloom:icon/broken_image';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileData } from '../../api/store/Store';
import { usePluginClient, useScope } from '../../client/Runtime';
import { endpointName } from '../../manifest/resources/names';
import { Icon } from '../../ui/Icon';

export interface StoredImageProps {
  resource: string;
  recordId: string | undefined;
  field: string;
  blobId: string;
  alt: string;
  size: number;
}

/** A blob never changes, so its key is not among the plugin's, which every write refreshes. */
export const imageKey = (blobId: string): string[] => ['resource image', blobId];

/** Opened in a tab of its own, an SVG at a "blob:" address would run its scripts as the app. A "data:" one cannot. */
export function toDataUrl({ bytes, type }: FileData): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(new Blob([bytes], { type }));
  });
}

const LARGEST_THUMBNAIL = 48;

export function StoredImage({
  resource,
  recordId,
  field,
  blobId,
  alt,
  size,
}: StoredImageProps): ReactElement {
  const { t } = useTranslation();
  const plugin = usePluginClient();
  const scope = useScope();
  const download = (): Promise<unknown> =>
    scope.call(plugin, endpointName(resource, 'image'), { query: { id: recordId, field } });
  const { data, error } = useQuery(
    { queryKey: imageKey(blobId), queryFn: async () => toDataUrl((await download()) as FileData) },
    scope.queries,
  );
  if (error)
    return (
      <span role="img" aria-label={t('resources.notLoaded')}>
        <Icon icon={brokenImage} color="action" />
      </span>
    );
  if (!data) return <Skeleton variant="rounded" width={size} height={size} />;
  return (
    <Box
      component="img"
      src={data}
      alt={alt}
      sx={[
        { display: 'block', flex: 'none', height: size, border: 1, borderColor: 'divider', borderRadius: 1 },
        size > LARGEST_THUMBNAIL
          ? { maxWidth: `min(100%, ${size * 2}px)`, objectFit: 'contain' }
          : { width: size, objectFit: 'cover' },
      ]}
    />
  );
}

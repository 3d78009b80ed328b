import { Box, Button, Typography } from '@mui/material';
import addPhoto from 'dashloom:icon/add_photo_alternate';
import close from 'dashloom:icon/close';
import { useRef, useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { imageTypes } from '../../api/resources/imageTypes';
import type { BlobInfo } from '../../api/store/Store';
import { describeError } from '../../client/describeError';
import { useScope } from '../../client/Runtime';
import { endpointName } from '../../manifest/resources/names';
import { ActionButton } from '../../ui/ActionButton';
import { FieldFrame } from '../../ui/fields/FieldFrame';
import { useField, type FieldProps } from '../../ui/fields/useField';
import { Icon } from '../../ui/Icon';
import { useCalls } from '../useResource';
import { imageKey, StoredImage, toDataUrl } from '../values/StoredImage';

/** No schema's image matches this, so a save during an upload is refused and does not go without the image. */
const UPLOADING = true;

const dropZone = {
  p: 1.5,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1.5,
  border: '1px dashed',
  borderColor: 'text.disabled',
  borderRadius: 1,
} as const;

/** One image, chosen or dropped. It uploads at once, and the record takes it up on saving. */
export function ImageField({ resource, ...props }: FieldProps & { resource: string }): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const { queries } = useScope();
  const recordId = useWatch({ name: 'id' }) as string | undefined;
  const field = useField<string | typeof UPLOADING>(props, () => t('resources.anImage'));
  const picker = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string>();
  const isUploading = field.value === UPLOADING;
  const blobId = typeof field.value === 'string' ? field.value : undefined;
  const error = isUploading ? field.error && t('resources.stillUploading') : (failure ?? field.error);

  async function upload(file: File | undefined): Promise<void> {
    if (!file || isUploading) return;
    setFailure(undefined);
    field.setValue(UPLOADING);
    try {
      const body = { name: file.name, type: file.type, bytes: new Uint8Array(await file.arrayBuffer()) };
      const { id } = (await call(endpointName(resource, 'upload'), { body })) as BlobInfo;
      // No record holds it yet, so it could not be downloaded.
      queries.setQueryData(imageKey(id), await toDataUrl(body));
      field.setValue(id);
    } catch (refusal) {
      field.setValue(blobId ?? null);
      setFailure(describeError(t, refusal));
    }
  }

  return (
    <FieldFrame field={{ ...field, error }} group>
      <Box
        sx={dropZone}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void upload(event.dataTransfer.files[0]);
        }}
      >
        {blobId && (
          <StoredImage
            {...{ resource, recordId }}
            field={field.name}
            blobId={blobId}
            alt={field.label}
            size={64}
          />
        )}
        <Button
          ref={field.attach}
          size="small"
          variant="outlined"
          color="inherit"
          startIcon={<Icon icon={addPhoto} />}
          aria-disabled={isUploading}
          onClick={() => isUploading || picker.current?.click()}
        >
          {t(blobId ? 'resources.replaceImage' : 'resources.chooseImage')}
        </Button>
        <Typography
          role="status"
          variant="body2"
          color="textSecondary"
          sx={{ flex: 1, whiteSpace: 'nowrap' }}
        >
          {isUploading ? t('form.uploading') : !blobId && t('resources.dropImage')}
        </Typography>
        {blobId && (
          <ActionButton
            size="small"
            label={t('form.removeFile', { name: field.label })}
            icon={close}
            onClick={() => field.setValue(null)}
          />
        )}
        <input
          ref={picker}
          hidden
          type="file"
          accept={imageTypes.join()}
          onChange={({ target }) => {
            void upload(target.files?.[0]);
            target.value = '';
          }}
        />
      </Box>
    </FieldFrame>
  );
}

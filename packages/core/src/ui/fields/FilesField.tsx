import { Box, Button, Link, Typography } from '@mui/material';
import attachFile from 'dashloom:icon/attach_file';
import close from 'dashloom:icon/close';
import { useState, type ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import type { BlobInfo, FileData } from '../../api/store/Store';
import { describeError } from '../../client/describeError';
import { useFormats } from '../../i18n/useFormats';
import { ActionButton } from '../ActionButton';
import { Icon } from '../Icon';
import { saveFile } from '../saveFile';
import { useFilePicker } from '../useFilePicker';
import { FieldFrame } from './FieldFrame';
import { useField, type FieldProps } from './useField';

export interface FilesFieldProps extends FieldProps {
  /** The plugin's calls to `store.blobs.put` and `store.blobs.get`. */
  upload: (file: FileData) => Promise<BlobInfo>;
  download: (id: string) => Promise<FileData>;
  /** As for a file input. */
  accept?: string;
}

/** A list of stored files, each `{ id, name, type, size }`. Files are chosen or dropped, and upload at once. */
export function FilesField({ upload, download, accept, ...props }: FilesFieldProps): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { getValues } = useFormContext();
  const field = useField<BlobInfo[]>(props, (value) => value.map(({ name }) => name).join(', '));
  const picker = useFilePicker(add, { accept, multiple: true });
  const [uploading, setUploading] = useState(0);
  const [failure, setFailure] = useState<string>();
  const files = field.value ?? [];
  const complain = (name: string, error: unknown): void =>
    setFailure((earlier = '') => `${earlier} ${name}: ${describeError(t, error)}`);

  async function add(added: File[]): Promise<void> {
    setFailure(undefined);
    setUploading((count) => count + added.length);
    for (const file of added) {
      try {
        const stored = await upload({
          name: file.name,
          type: file.type,
          bytes: new Uint8Array(await file.arrayBuffer()),
        });
        field.setValue([...((getValues(field.name) as BlobInfo[] | undefined) ?? []), stored]);
      } catch (error) {
        complain(file.name, error);
      }
      setUploading((count) => count - 1);
    }
  }

  return (
    <FieldFrame field={{ ...field, error: failure ?? field.error }} group>
      <Box
        sx={{
          p: 1.5,
          display: 'grid',
          gridTemplateColumns: '100%',
          gap: 1,
          border: '1px dashed',
          borderColor: 'text.disabled',
          borderRadius: 1,
        }}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          if (!field.disabled) void add([...event.dataTransfer.files]);
        }}
      >
        {files.map(({ id, name, size }) => (
          <Box key={id} sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <Link
              component="button"
              type="button"
              noWrap
              onClick={() => void download(id).then(saveFile, (error: unknown) => complain(name, error))}
            >
              <bdi>{name}</bdi>
            </Link>
            <Typography variant="caption" color="textSecondary" sx={{ flex: '1 0 auto' }}>
              {formats.fileSize(size)}
            </Typography>
            <ActionButton
              size="small"
              label={t('form.removeFile', { name })}
              icon={close}
              disabled={field.disabled}
              onClick={() => field.setValue(files.filter((file) => file.id !== id))}
            />
          </Box>
        ))}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
          <Button
            ref={field.attach}
            size="small"
            variant="outlined"
            color="inherit"
            disabled={field.disabled}
            startIcon={<Icon icon={attachFile} />}
            onClick={picker.open}
          >
            {t('form.chooseFiles')}
          </Button>
          <Typography role="status" variant="body2" color="textSecondary">
            {t(uploading > 0 ? 'form.uploading' : 'form.dropFiles')}
          </Typography>
        </Box>
        {picker.input}
      </Box>
    </FieldFrame>
  );
}

import { ActionButton, Icon, OneLine, saveFile, useFormats } from '@dashloom/core';
import { Box, ButtonBase, Typography } from '@mui/material';
import close from 'dashloom:icon/close';
import fileIcon from 'dashloom:icon/description';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Attachment } from '../api/generated';
import { useCalls } from '../hooks';

const LARGEST_PREVIEW = 5 * 2 ** 20;
const square = { width: 40, height: 40, flex: 'none', borderRadius: 0.75 } as const;

function Thumbnail({ file: { id, type, size } }: { file: Attachment }): ReactElement {
  const { call } = useCalls();
  const [source, setSource] = useState<string>();
  useEffect(() => {
    if (!type.startsWith('image/') || size > LARGEST_PREVIEW) return;
    // A data address has no origin, so a sender's SVG cannot act as the app even in a tab of its own.
    const reader = new FileReader();
    reader.addEventListener('load', () => setSource(reader.result as string));
    // The icon stays if it fails, and a download says why.
    call('attachment', { query: { id } }).then(
      ({ bytes }) => reader.readAsDataURL(new Blob([bytes], { type })),
      () => undefined,
    );
  }, [call, id, type, size]);
  return source ? (
    <Box
      component="img"
      alt=""
      src={source}
      onError={() => setSource(undefined)}
      sx={{ ...square, objectFit: 'cover' }}
    />
  ) : (
    <Box
      component="span"
      sx={{ ...square, display: 'grid', placeItems: 'center', bgcolor: 'action.selected' }}
    >
      <Icon icon={fileIcon} color="primary" fontSize="small" />
    </Box>
  );
}

/** A click downloads a file. */
export function Attachments({
  files,
  onRemove,
}: {
  files: Attachment[];
  onRemove?: (id: string) => void;
}): ReactNode {
  const { t } = useTranslation();
  const formats = useFormats();
  const { act } = useCalls();
  if (files.length === 0) return null;
  return (
    <Box
      component="ul"
      aria-label={t('fields.attachments')}
      sx={{
        m: 0,
        p: 0,
        listStyle: 'none',
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
        gap: 1,
      }}
    >
      {files.map((file) => (
        <Box
          key={file.id}
          component="li"
          sx={{
            display: 'flex',
            alignItems: 'center',
            border: 1,
            borderColor: 'divider',
            borderRadius: 1,
            '&:hover': { bgcolor: 'action.hover' },
          }}
        >
          <ButtonBase
            sx={{ flex: 1, minWidth: 0, p: 1, gap: 1.25, borderRadius: 1, textAlign: 'left' }}
            onClick={() => void act('attachment', { query: { id: file.id } }, { onReply: saveFile })}
          >
            <Thumbnail file={file} />
            <Box component="span" sx={{ flex: 1, minWidth: 0 }}>
              <OneLine component="span" variant="body2" sx={{ fontWeight: 560 }}>
                {file.fileName}
              </OneLine>
              <Typography variant="caption" color="textSecondary">
                {formats.fileSize(file.size)}
              </Typography>
            </Box>
          </ButtonBase>
          {onRemove && (
            <ActionButton
              size="small"
              label={t('form.removeFile', { name: file.fileName })}
              icon={close}
              sx={{ mr: 0.5 }}
              onClick={() => onRemove(file.id)}
            />
          )}
        </Box>
      ))}
    </Box>
  );
}

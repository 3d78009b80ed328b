import { Icon } from '@dashloom/core';
import { Button } from '@mui/material';
import upload from 'dashloom:icon/upload';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function UploadButton({ onFiles }: { onFiles: (files: File[]) => void }): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="contained" startIcon={<Icon icon={upload} />} onClick={() => input.current?.click()}>
        {t('upload.title')}
      </Button>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Or choosing the same file again would be no change.
          target.value = '';
        }}
      />
    </>
  );
}

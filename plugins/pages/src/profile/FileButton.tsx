import { describeError, useNotify } from '@dashloom/core';
import type { FileData } from '@dashloom/core/api';
import { Button } from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface FileButtonProps {
  label: string;
  accept: readonly string[];
  onFile: (file: FileData) => Promise<unknown>;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): ReactElement {
  const { t } = useTranslation();
  const notify = useNotify();
  const picker = useRef<HTMLInputElement>(null);
  const [isBusy, setIsBusy] = useState(false);

  async function take(file: File): Promise<void> {
    setIsBusy(true);
    try {
      await onFile({ name: file.name, type: file.type, bytes: new Uint8Array(await file.arrayBuffer()) });
    } catch (error) {
      notify({ message: describeError(t, error), variant: 'error' });
    }
    setIsBusy(false);
  }

  return (
    <>
      <Button variant="outlined" color="inherit" loading={isBusy} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept={accept.join()}
        onChange={({ target }) => {
          if (target.files?.[0]) void take(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}

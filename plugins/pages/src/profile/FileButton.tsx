import { describeError, useFilePicker, useNotify } from '@dashloom/core';
import type { FileData } from '@dashloom/core/api';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface FileButtonProps {
  label: string;
  accept: readonly string[];
  onFile: (file: FileData) => Promise<unknown>;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): ReactElement {
  const { t } = useTranslation();
  const notify = useNotify();
  const picker = useFilePicker(([file]) => take(file), { accept: accept.join() });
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
      <Button variant="outlined" color="inherit" loading={isBusy} onClick={picker.open}>
        {label}
      </Button>
      {picker.input}
    </>
  );
}

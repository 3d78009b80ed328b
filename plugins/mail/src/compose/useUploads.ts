import { describeError, useNotify } from '@dashloom/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Attachment } from '../api/generated';
import { useCalls, useOptions } from '../hooks';

export interface Uploads {
  isUploading: boolean;
  upload: (files: File[]) => Promise<void>;
}

export function useUploads(attached: Attachment[], onStored: (file: Attachment) => void): Uploads {
  const { t } = useTranslation();
  const { call } = useCalls();
  const notify = useNotify();
  const megabytes = useOptions().attachmentMegabytes;
  const [batches, setBatches] = useState(0);

  async function upload(files: File[]): Promise<void> {
    setBatches((count) => count + 1);
    let room = megabytes * 2 ** 20 - attached.reduce((sum, { size }) => sum + size, 0);
    for (const file of files) {
      try {
        if (file.size > room) throw new Error(t('errors.attachmentsTooLarge', { megabytes }));
        const bytes = new Uint8Array(await file.arrayBuffer());
        onStored(await call('uploadAttachment', { body: { name: file.name, type: file.type, bytes } }));
        room -= file.size;
      } catch (error) {
        notify({ message: `${file.name}: ${describeError(t, error)}`, variant: 'error' });
      }
    }
    setBatches((count) => count - 1);
  }

  return { upload, isUploading: batches > 0 };
}

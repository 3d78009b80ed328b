import { Icon, useFilePicker, useNotify } from '@dashloom/core';
import { imageTypes, newId } from '@dashloom/core/api';
import { Button } from '@mui/material';
import add from 'dashloom:icon/add';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Attachment, FullCard } from '../api/generated';
import { BareList } from '../BareList';
import { Composer } from '../Composer';
import { useCalls } from '../hooks';
import { AttachmentRow } from './AttachmentRow';
import { readLink } from './readLink';
import { Section } from './Section';
import type { EditCard } from './useCardEdit';

const stamped = (fields: Omit<Attachment, 'id' | 'time'>): Attachment => ({
  ...fields,
  id: newId(),
  time: new Date().toISOString(),
});

export function Attachments({ card, edit }: { card: FullCard; edit: EditCard }): ReactElement {
  const { t } = useTranslation();
  const { act } = useCalls();
  const notify = useNotify();
  const [isUploading, setIsUploading] = useState(false);
  const picker = useFilePicker(
    (files) => {
      setIsUploading(true);
      void addImages(files).finally(() => setIsUploading(false));
    },
    { multiple: true, accept: imageTypes.join() },
  );

  async function addImages(files: File[]): Promise<void> {
    let needsCover = !card.attachments.some(({ type }) => type === 'image');
    for (const file of files) {
      const { name, type } = file;
      let src: string | undefined;
      const body = { name, type, bytes: new Uint8Array(await file.arrayBuffer()) };
      await act('uploadImage', { body }, { onReply: ({ id }) => (src = id) });
      if (
        src &&
        (await edit({
          kind: 'attach',
          attachment: stamped({ type: 'image', name, src }),
          asCover: needsCover,
        }))
      )
        needsCover = false;
    }
  }

  async function addLink(typed: string): Promise<boolean> {
    const link = readLink(typed);
    if (link) return edit({ kind: 'attach', attachment: stamped({ type: 'link', ...link }) });
    notify({ message: t('validation.uri'), variant: 'error' });
    return false;
  }

  return (
    <Section title={t('attachment.all')}>
      {card.attachments.length > 0 && (
        <BareList sx={{ gap: 1 }}>
          {card.attachments.map((attachment, index) => (
            <AttachmentRow
              key={attachment.id}
              attachment={attachment}
              index={index}
              isCover={attachment.id === card.idAttachmentCover}
              edit={edit}
            />
          ))}
        </BareList>
      )}
      <div>
        <Button
          fullWidth
          color="secondary"
          aria-busy={isUploading}
          startIcon={<Icon icon={add} />}
          sx={{ justifyContent: 'flex-start', px: 1.5 }}
          onClick={picker.open}
        >
          {t(isUploading ? 'attachment.uploading' : 'attachment.addImage')}
        </Button>
        {picker.input}
        <Composer
          draft={`link/${card.id}`}
          title={t('attachment.addLink')}
          label={t('attachment.address')}
          onSubmit={addLink}
        />
      </div>
    </Section>
  );
}

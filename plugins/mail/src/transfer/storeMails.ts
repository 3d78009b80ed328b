import { foldText, notFound } from '@dashloom/core/api';
import { readEmbeddedFile, type ImportHandler } from '@dashloom/core/transfer';
import type { Api, Mail } from '../api/generated';
import { createLabel } from '../api/labels';
import { storedContent } from '../api/records';
import { allFolders } from '../api/views';
import type { PortableMail } from './PortableMail';

const keyOf = ({ from, to, subject, time }: Pick<Mail, 'from' | 'to' | 'subject' | 'time'>): string =>
  JSON.stringify([
    from.email,
    to.map(({ email }) => email),
    subject.trim(),
    Math.floor(Date.parse(time) / 1000),
  ]);

const storeMails: ImportHandler<Api, PortableMail> = async ({ store, now }) => {
  const labelIds = new Map((await store.label.find()).map(({ id, title }) => [foldText(title), id]));
  return {
    keyOf,
    isNewestFirst: true,
    storedKeys: (await store.mail.find()).map(keyOf),
    async add(
      { from, to, cc, bcc, subject, message, time, read, starred, important, draft, folder, ...parts },
      id,
    ) {
      if (!allFolders[folder]) throw notFound('folder', folder);
      const labels = new Set<number>();
      for (const label of parts.labels) {
        const key = foldText(label.title);
        if (!labelIds.has(key)) labelIds.set(key, (await createLabel(store, now, label)).id);
        labels.add(labelIds.get(key) as number);
      }
      const attachments: Mail['attachments'] = [];
      for (const file of parts.attachments)
        attachments.push({ ...file, id: (await store.blobs.put(readEmbeddedFile(file.id))).id });
      const content = await storedContent(store, { message, attachments });
      await store.mail.insert({
        id,
        from,
        to,
        cc,
        bcc,
        subject,
        time,
        read,
        starred,
        important,
        draft,
        folder,
        labels: [...labels],
        ...content,
      });
    },
  };
};

export default storeMails;

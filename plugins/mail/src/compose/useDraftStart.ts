import { useFormats } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import type { Mail } from '../api/generated';
import { useOwnAddress } from '../useOwnAddress';
import { prefixed, replyRecipients } from './answers';
import { blankDraft, type DraftContent } from './DraftContent';
import { writtenOut } from './parseAddresses';

export const composeModes = ['new', 'reply', 'replyAll', 'forward'] as const;

type DraftStart = (
  mode: (typeof composeModes)[number],
  source: Mail | undefined,
  params: URLSearchParams,
) => DraftContent;

const escaped = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** What a new message, a reply or a forward begins with. */
export function useDraftStart(): DraftStart {
  const { t } = useTranslation();
  const formats = useFormats();
  const ownAddress = useOwnAddress();
  const quoted = (lines: string[], { message }: Mail): string =>
    `<p dir="auto">${lines.map(escaped).join('<br>')}</p><blockquote dir="auto">${message}</blockquote>`;

  return (mode, source, params) => {
    if (mode === 'new' || !source) {
      const email = params.get('to');
      return { ...blankDraft, to: email ? [{ name: params.get('name') ?? '', email }] : [] };
    }
    const [from, time] = [writtenOut(source.from), formats.dateTime(source.time)];
    if (mode !== 'forward') {
      return {
        ...blankDraft,
        ...replyRecipients(source, ownAddress, mode === 'replyAll'),
        subject: prefixed('Re', source.subject),
        quote: quoted([t('compose.wrote', { from, time })], source),
      };
    }
    const [to, cc] = [source.to, source.cc].map((list) => list.map(writtenOut).join(', '));
    const header = Object.entries({ from, time, subject: source.subject, to, cc })
      .filter(([, value]) => value)
      .map(([field, value]) => `${t(`fields.${field}`)}: ${value}`);
    return {
      ...blankDraft,
      subject: prefixed('Fwd', source.subject),
      quote: quoted([t('compose.forwarded'), ...header], source),
      attachments: source.attachments,
    };
  };
}

import { newId, pacer, streamFiles, type BlobInfo, type StreamedFile } from '@dashloom/core/api';
import type { MIMEMessage } from 'mimetext/browser';
import type { Label, Mail } from '../api/generated';
import { outgoingText } from '../api/outgoingText';
import type { MailStore } from '../api/records';
import { messageIdsIn, referencesIn } from '../api/thread';
import { attach, base64Lines, base64Pieces, folded, newMessage, setAddresses } from './mimeMessage';
import { OWN_PICTURE, STATE_HEADER, STATE_VERSION, type MailState } from './PortableMail';

function stateOf(mail: Mail, labels: Label[]): MailState {
  const { time, read, starred, important, draft, folder } = mail;
  const held = mail.labels
    .flatMap((id) => labels.filter((label) => label.id === id))
    .map(({ title, color }) => ({ title, color }));
  return { time, read, starred, important, draft, folder, labels: held };
}

/** Mail programs do not show data URLs, so each picture becomes a part. Gives the HTML that refers to those. */
function addPictures(message: MIMEMessage, html: string): string {
  let count = 0;
  return html.replace(
    /(?<=src=["'])data:(image\/([a-z]+)[a-z+]*);base64,([A-Za-z\d+/]+=*)(?=["'])/g,
    (_address, contentType: string, ending: string, base64: string) => {
      const cid = `${++count}${OWN_PICTURE}`;
      message.addAttachment({
        inline: true,
        filename: `picture-${count}.${ending}`,
        contentType,
        data: folded(base64),
        headers: { 'Content-ID': cid },
      });
      return `cid:${cid}`;
    },
  );
}

/** The message, cut where the content of each attachment belongs. */
function outlineOf(mail: Mail, labels: Label[], files: BlobInfo[]): string[] {
  const message = newMessage();
  const { from, replyTo = [], to, cc, bcc } = mail;
  setAddresses(message, { From: [from], 'Reply-To': replyTo, To: to, Cc: cc, Bcc: bcc });
  const references = referencesIn(mail.references);
  const state = JSON.stringify({ version: STATE_VERSION, ...stateOf(mail, labels) });
  const headers = {
    Subject: mail.subject,
    Date: new Date(mail.time).toUTCString().replace('GMT', '+0000'),
    'Message-ID': messageIdsIn(mail.messageId)[0],
    'In-Reply-To': references.at(-1),
    References: references.join('\r\n '),
    [STATE_HEADER]: base64Lines(state).replaceAll('\n', '\n '),
  };
  for (const [name, value] of Object.entries(headers)) if (value) message.setHeader(name, value);

  const html = mail.message + mail.quote;
  const texts = { 'text/plain': outgoingText(html), 'text/html': addPictures(message, html) };
  for (const [contentType, text] of Object.entries(texts))
    message.addMessage({ contentType, encoding: 'base64', data: base64Lines(text) });
  const gap = newId(16);
  for (const file of files) attach(message, file, gap);
  return `${message.asRaw()}\r\n`.split(gap);
}

function emlOf(mail: Mail, labels: Label[], files: BlobInfo[]): StreamedFile {
  return {
    name: `${mail.time.slice(0, 10)} ${mail.subject}.eml`,
    type: 'message/rfc822',
    async *pieces({ readBlob }) {
      for (const [index, text] of outlineOf(mail, labels, files).entries()) {
        yield text;
        if (files[index]) yield* base64Pieces(readBlob(files[index].id));
      }
    },
  };
}

export async function writeMails(mails: Mail[], store: MailStore): Promise<StreamedFile> {
  const labels = await store.label.find();
  const pause = pacer();
  const written: StreamedFile[] = [];
  for (const mail of mails) {
    const files = await Promise.all(mail.attachments.map(({ id }) => store.blobs.info(id)));
    written.push(emlOf(mail, labels, files));
    await pause();
  }
  return streamFiles('mail.zip', written);
}

import { ActionButton, PlainForm, useDrafts } from '@dashloom/core';
import { Box, OutlinedInput, Typography } from '@mui/material';
import sendIcon from 'dashloom:icon/send-fill';
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { typedFor } from './draftNames';

/** As in endpoints.json. The input has no `maxLength`, which would cut a pasted text without a word. */
const MAX_LENGTH = 10_000;

const hasTouchKeyboard = (): boolean => matchMedia('(pointer: coarse)').matches;

export function Composer({
  contactId,
  onSend,
}: {
  contactId: string;
  onSend: (message: string) => void;
}): ReactElement {
  const { t } = useTranslation();
  const { drafts, setDraft } = useDrafts();
  const input = useRef<HTMLTextAreaElement>(null);
  const text = drafts[typedFor(contactId)] ?? '';
  const message = text.trim();
  const isTooLong = Array.from(message).length > MAX_LENGTH;
  const canSend = !!message && !isTooLong;

  useEffect(() => {
    const field = input.current;
    // A keyboard that comes up by itself would cover the messages.
    if (!field || hasTouchKeyboard()) return;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }, []);

  function send(): void {
    if (!canSend) return;
    onSend(message);
    setDraft(typedFor(contactId), '');
    input.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent): void {
    const { key, shiftKey, isComposing, keyCode } = event.nativeEvent;
    // Safari ends a composition before it sends the Enter, as key 229. A touch keyboard has no Shift+Enter.
    if (key !== 'Enter' || shiftKey || isComposing || keyCode === 229 || hasTouchKeyboard()) return;
    event.preventDefault();
    send();
  }

  return (
    <PlainForm onSubmit={send} sx={{ flex: 'none', p: 1.5, borderTop: 1, borderColor: 'divider' }}>
      <Box sx={{ display: 'flex', alignItems: 'flex-end', gap: 1 }}>
        <OutlinedInput
          multiline
          fullWidth
          maxRows={6}
          value={text}
          error={isTooLong}
          inputRef={input}
          placeholder={t('placeholder')}
          slotProps={{ input: { 'aria-label': t('placeholder'), dir: text ? 'auto' : undefined } }}
          onChange={({ target }) => setDraft(typedFor(contactId), target.value)}
          onKeyDown={sendOnEnter}
        />
        <ActionButton
          type="submit"
          color="primary"
          mirrored
          label={t('send')}
          icon={sendIcon}
          disabled={!canSend}
        />
      </Box>
      {isTooLong && (
        <Typography role="alert" variant="caption" color="error">
          {t('tooLong', { limit: MAX_LENGTH })}
        </Typography>
      )}
    </PlainForm>
  );
}

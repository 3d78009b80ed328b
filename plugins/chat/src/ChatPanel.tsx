import { ActionButton, QueryView, useRouteAddress, type PanelProps } from '@dashloom/core';
import { Box, Typography } from '@mui/material';
import chatIcon from 'dashloom:icon/chat_bubble';
import closeIcon from 'dashloom:icon/close';
import expandIcon from 'dashloom:icon/open_in_full';
import searchIcon from 'dashloom:icon/search';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { ContactStrip } from './ContactStrip';
import { Conversation } from './Conversation';
import { HeaderBar, PersonHeading } from './HeaderBar';
import { useQuery } from './hooks';
import { PanelHome } from './PanelHome';

export default function ChatPanel({
  open,
  docked,
  selection: contactId,
  select,
  close,
}: PanelProps): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const address = useRouteAddress()('main', { contactId });
  const contact = useQuery('contact', { query: { contactId } }, { enabled: !!contactId });
  const [at, setAt] = useState<number>();
  // A drawer keeps its content while it slides away.
  const isWide = open || !docked;

  function choose(id?: string, line?: number): void {
    setAt(line);
    select(id);
  }

  function openApp(to: string): void {
    close();
    void navigate(to);
  }

  const title = (
    <>
      <ActionButton
        label={t(isWide ? 'closePanel' : 'openPanel')}
        icon={chatIcon}
        color="primary"
        aria-expanded={open}
        onClick={() => (open ? close() : choose())}
      />
      {isWide && (
        <Typography variant="h3" component="h2" sx={{ flex: 1, ml: 1.5 }}>
          {t('teamChat')}
        </Typography>
      )}
    </>
  );
  return (
    <>
      <HeaderBar>
        {contact.data ? <PersonHeading person={contact.data} /> : title}
        {isWide && (
          <>
            {contactId && (
              <ActionButton size="small" label={t('search')} icon={searchIcon} onClick={() => choose()} />
            )}
            {address && (
              <ActionButton
                size="small"
                label={t('openApp')}
                icon={expandIcon}
                onClick={() => openApp(address)}
              />
            )}
            <ActionButton size="small" label={t('common.close')} icon={closeIcon} onClick={close} />
          </>
        )}
      </HeaderBar>
      <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
        <ContactStrip selectedId={contactId} onSelect={choose} />
        {isWide && (
          <Box
            sx={{
              flex: 1,
              minWidth: 0,
              display: 'flex',
              flexDirection: 'column',
              borderLeft: 1,
              borderColor: 'divider',
            }}
          >
            {contactId ? (
              <QueryView result={contact} rows={0}>
                {(shown) => <Conversation key={shown.id} contact={shown} at={at} />}
              </QueryView>
            ) : (
              <PanelHome onSelect={choose} />
            )}
          </Box>
        )}
      </Box>
    </>
  );
}

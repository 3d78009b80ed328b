import {
  ActionButton,
  EmptyState,
  PageLayout,
  QueryView,
  useAddressParams,
  useRouteAddress,
} from '@dashloom/core';
import { Box } from '@mui/material';
import arrowBack from 'dashloom:icon/arrow_back';
import forum from 'dashloom:icon/forum';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useLocation, useNavigate, useNavigationType, useParams } from 'react-router-dom';
import { Conversation } from './Conversation';
import { Directory } from './Directory';
import { HeaderBar, PersonHeading } from './HeaderBar';
import { useQuery } from './hooks';
import { OwnProfile } from './OwnProfile';
import { SearchField } from './SearchField';

/** Below this width, the list and the conversation take turns. */
const NARROW = '@container (max-width: 680px)';
const pane = { minWidth: 0, display: 'flex', flexDirection: 'column' } as const;

/** The address lags behind typing, which replaces it, so it wins only after Back or a link. */
function useSearchText(): [string, (text: string) => void] {
  const [params, changeParams] = useAddressParams();
  const { key } = useLocation();
  const isReplaced = useNavigationType() === NavigationType.Replace;
  const inAddress = { key, text: params.get('q') ?? '' };
  const [typed, setTyped] = useState(inAddress);
  if (typed.key !== key && !isReplaced) setTyped(inAddress);
  function change(text: string): void {
    setTyped({ key, text });
    changeParams({ q: text }, { replace: true });
  }
  return [typed.text, change];
}

export default function ChatPage(): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const addressOf = useRouteAddress();
  const { contactId: segment, chatId, number } = useParams();
  const [params] = useAddressParams();
  const [search, setSearch] = useSearchText();
  const [isEditing, setIsEditing] = useState(false);
  // The palette's two commands put a word in the contact's place.
  const contactId = segment === 'new' || segment === 'status' ? undefined : segment;
  const isOpen = !!(contactId ?? chatId);
  const contact = useQuery('contact', { query: { contactId, chatId } }, { enabled: isOpen });
  const at = Math.max(0, Number.parseInt(number ?? params.get('at') ?? '', 10)) || undefined;

  function open(id?: string, line?: number): void {
    const query = new URLSearchParams({ ...(search && { q: search }), ...(line && { at: String(line) }) });
    void navigate({ pathname: addressOf('main', { contactId: id }), search: query.toString() });
  }

  function changeEditing(wanted: boolean): void {
    setIsEditing(wanted);
    if (segment === 'status') open();
  }

  return (
    <PageLayout variant="carded" scroll="content" flush title={t('title')}>
      <Box sx={{ flex: 1, minHeight: 0, display: 'flex', containerType: 'inline-size' }}>
        <Box
          sx={{
            ...pane,
            flex: '0 0 320px',
            borderRight: 1,
            borderColor: 'divider',
            [NARROW]: { flex: 1, border: 0, display: isOpen ? 'none' : 'flex' },
          }}
        >
          <OwnProfile isEditing={isEditing || segment === 'status'} setIsEditing={changeEditing} />
          <SearchField value={search} onChange={setSearch} takesFocus={segment === 'new'} />
          <Box sx={{ flex: 1, px: 1, overflowY: 'auto' }}>
            <Directory search={search} selectedId={contactId ?? contact.data?.id} onSelect={open} />
          </Box>
        </Box>
        <Box sx={{ ...pane, flex: 1, [NARROW]: { display: isOpen ? 'flex' : 'none' } }}>
          {isOpen ? (
            <>
              <HeaderBar>
                <ActionButton
                  mirrored
                  label={t('back')}
                  icon={arrowBack}
                  onClick={() => open()}
                  sx={{ ml: -1, mr: 0.5, display: 'none', [NARROW]: { display: 'flex' } }}
                />
                {contact.data && <PersonHeading person={contact.data} />}
              </HeaderBar>
              <QueryView result={contact} rows={0}>
                {(shown) => <Conversation key={`${shown.id}/${at}`} contact={shown} at={at} />}
              </QueryView>
            </>
          ) : (
            <EmptyState icon={forum} title={t('empty.selection')} />
          )}
        </Box>
      </Box>
    </PageLayout>
  );
}

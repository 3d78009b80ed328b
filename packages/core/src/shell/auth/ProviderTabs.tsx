import { Box, Button } from '@mui/material';
import {
  lazy,
  Suspense,
  useId,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ClientContribution } from '../../client/ClientApp';
import type { AuthTabProps } from '../../client/slotProps';
import { useEntryTitle } from '../../i18n/useEntryTitle';
import { PluginComponent } from '../../ui/PluginComponent';
import { JWT } from '../runtime/jwtProvider';
import { CredentialsForm } from './CredentialsForm';

interface ProviderTabsProps extends Pick<AuthTabProps, 'mode'> {
  providers: ClientContribution[];
  /** The first tab's title and content: the backend's own accounts. Without content there is no such tab. */
  ownTitle: string;
  children: ReactNode;
}

function moveByKey(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.children] as HTMLElement[];
  const at = tabs.indexOf(event.target as HTMLElement);
  const step = document.dir === 'rtl' ? -1 : 1;
  const next = { ArrowRight: at + step, ArrowLeft: at - step, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  const tab = tabs.at(next % tabs.length);
  tab?.focus();
  tab?.click();
}

const SetUpNote = lazy(() => import('./SetUpNote'));

function panelOf(entry: ClientContribution, mode: AuthTabProps['mode']): ReactElement {
  const props = { provider: entry.id, mode };
  if (entry.setUp)
    return (
      <Suspense>
        <SetUpNote entry={entry} />
      </Suspense>
    );
  return entry.component === undefined ? (
    <CredentialsForm {...props} />
  ) : (
    <PluginComponent entry={entry} props={props} />
  );
}

/** Made of buttons, since MUI's Tabs would add 6 kB to the sign-in page. */
export function ProviderTabs({ providers, mode, ownTitle, children }: ProviderTabsProps): ReactElement {
  const id = useId();
  const titleOf = useEntryTitle();
  const tabs = children ? [{ id: JWT, title: ownTitle }, ...providers] : providers;
  const [provider, setProvider] = useState(tabs[0]?.id);
  const entry = providers.find((candidate) => candidate.id === provider);
  if (entry && tabs.length === 1) return panelOf(entry, mode);
  return (
    <>
      <Box role="tablist" sx={{ display: 'flex', mt: -1 }} onKeyDown={moveByKey}>
        {tabs.map((tab) => {
          const isChosen = tab.id === provider;
          return (
            <Button
              key={tab.id}
              id={id + tab.id}
              role="tab"
              aria-selected={isChosen}
              aria-controls={id}
              tabIndex={isChosen ? 0 : -1}
              color={isChosen ? 'primary' : 'inherit'}
              sx={{
                flex: 1,
                py: 1,
                borderRadius: 0,
                borderBottom: 2,
                borderColor: isChosen ? 'primary.main' : 'divider',
              }}
              onClick={() => setProvider(tab.id)}
            >
              {titleOf(tab)}
            </Button>
          );
        })}
      </Box>
      <div
        key={provider}
        id={id}
        role="tabpanel"
        aria-labelledby={id + provider}
        style={{ display: 'grid', gap: 'inherit' }}
      >
        {entry ? panelOf(entry, mode) : children}
      </div>
    </>
  );
}

import { Tab, Tabs } from '@mui/material';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import type { ClientContribution } from '../../client/ClientApp';
import type { AuthTabProps } from '../../client/slotProps';
import { useTitle } from '../../i18n/useTitle';
import { Contribution } from '../../ui/Slot';
import { JWT } from '../runtime/jwtProvider';
import { CredentialsForm } from './CredentialsForm';

interface ProviderTabsProps extends Pick<AuthTabProps, 'mode'> {
  providers: ClientContribution[];
  /** The first tab's content: the backend's own accounts. */
  children: ReactNode;
}

export function ProviderTabs({ providers, mode, children }: ProviderTabsProps): ReactElement {
  const id = useId();
  const titleOf = useTitle();
  const [provider, setProvider] = useState(JWT);
  const entry = providers.find((candidate) => candidate.id === provider);
  const own =
    entry?.component !== undefined ? (
      <Contribution entry={entry} props={{ provider, mode }} />
    ) : (
      <CredentialsForm provider={provider} mode={mode} />
    );
  return (
    <>
      <Tabs
        value={provider}
        variant="fullWidth"
        sx={{ mt: -1, borderBottom: 1, borderColor: 'divider' }}
        onChange={(_event, chosen: string) => setProvider(chosen)}
      >
        {[{ id: JWT, title: 'JWT' }, ...providers].map((tab) => (
          <Tab key={tab.id} id={`${id}-${tab.id}`} value={tab.id} label={titleOf(tab)} />
        ))}
      </Tabs>
      <div
        key={provider}
        role="tabpanel"
        aria-labelledby={`${id}-${provider}`}
        style={{ display: 'grid', gap: 'inherit' }}
      >
        {entry ? own : children}
      </div>
    </>
  );
}

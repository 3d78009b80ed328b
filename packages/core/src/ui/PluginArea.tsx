import { Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import type { PluginClient } from '../client/ClientApp';
import { PluginContext, useRuntime } from '../client/Runtime';
import { ErrorBoundary } from './ErrorBoundary';
import { ErrorState } from './states/ErrorState';

interface PluginFailureProps {
  plugin: string;
  error: unknown;
  retry: () => void;
  /** For an area too small for an explanation, such as a toolbar control. */
  compact?: boolean;
}

export function PluginFailure({ plugin, error, retry, compact }: PluginFailureProps): ReactElement {
  const { t } = useTranslation('core');
  const title = plugin === 'core' ? t('states.failed') : t('states.pluginFailed', { plugin });
  return compact ? (
    <Button size="small" color="error" onClick={retry}>
      {title}
    </Button>
  ) : (
    <ErrorState title={title} error={error} retry={retry} />
  );
}

interface PluginAreaProps {
  plugin: PluginClient;
  resetKey?: string;
  compact?: boolean;
  children: ReactNode;
}

/** Gives its children a plugin's calls and texts, and keeps their failure to itself. */
export function PluginArea({ plugin, resetKey, compact, children }: PluginAreaProps): ReactElement {
  const { i18n } = useRuntime().texts;
  return (
    <ErrorBoundary
      resetKey={resetKey}
      fallback={(error, retry) => (
        <PluginFailure plugin={plugin.id} error={error} retry={retry} compact={compact} />
      )}
    >
      <PluginContext value={plugin}>
        <I18nextProvider i18n={i18n} defaultNS={plugin.id}>
          {children}
        </I18nextProvider>
      </PluginContext>
    </ErrorBoundary>
  );
}

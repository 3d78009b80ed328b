import { Box } from '@mui/material';
import keyIcon from 'dashloom:icon/vpn_key';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls, useCoreQuery } from '../../client/coreApi';
import { useTexts } from '../../client/useTexts';
import type { ApiToken } from '../../endpoints/generated';
import { EmptyState } from '../../ui/states/EmptyState';
import { LoadingState } from '../../ui/states/LoadingState';
import { QueryView } from '../../ui/states/QueryView';
import { useConfirm } from '../../ui/useDialog';
import { ApiTokenRow } from './ApiTokenRow';

/** The user's API tokens or, for an admin, those of another account, each with a button that revokes it. */
export function ApiTokenList({ accountId }: { accountId?: string }): ReactElement {
  const { t } = useTranslation('core');
  const { act } = useCoreCalls();
  const confirm = useConfirm();
  const result = useCoreQuery('apiTokens', accountId ? { query: { accountId } } : {});

  async function revoke({ id, name }: ApiToken): Promise<void> {
    const question = {
      title: t('tokens.question', { name: `\u2068${name}\u2069` }),
      text: t('tokens.warning'),
      confirmLabel: t('tokens.revoke'),
    };
    if (await confirm({ ...question, destructive: true }))
      await act('revokeApiToken', { body: { id } }, { message: t('tokens.revoked') });
  }

  if (!useTexts('account')) return <LoadingState rows={2} />;
  return (
    <QueryView result={result} rows={2}>
      {({ tokens }) =>
        tokens.length === 0 ? (
          <EmptyState
            icon={keyIcon}
            title={t('tokens.empty')}
            text={accountId ? undefined : t('tokens.emptyText')}
          />
        ) : (
          <Box component="ul" sx={{ m: 0, p: 0 }}>
            {tokens.map((token) => (
              <ApiTokenRow key={token.id} token={token} onRevoke={() => void revoke(token)} />
            ))}
          </Box>
        )
      }
    </QueryView>
  );
}

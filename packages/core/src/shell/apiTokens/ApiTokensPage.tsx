import { Link as TextLink } from '@mui/material';
import add from 'dashloom:icon/add';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { MainButton } from '../../ui/page/MainButton';
import { PageLayout } from '../../ui/page/PageLayout';
import { ApiTokenList } from './ApiTokenList';
import { DemoNote } from './DemoNote';
import { NewTokenDialog } from './NewTokenDialog';
import { SecretDialog } from './SecretDialog';

export default function ApiTokensPage(): ReactElement {
  const { t } = useTranslation();
  const [isAdding, setIsAdding] = useState(false);
  const [secret, setSecret] = useState<string>();
  return (
    <PageLayout
      variant="carded"
      flush
      title={t('menu.apiTokens')}
      subtitle={
        <>
          {t('tokens.text')}{' '}
          <TextLink component={Link} to="/api-reference" underline="always">
            {t('tokens.browse')}
          </TextLink>
        </>
      }
      actions={<MainButton label={t('tokens.new')} icon={add} onClick={() => setIsAdding(true)} />}
    >
      <DemoNote />
      <ApiTokenList />
      {isAdding && <NewTokenDialog onMade={setSecret} onClose={() => setIsAdding(false)} />}
      {secret && !isAdding && <SecretDialog secret={secret} onClose={() => setSecret(undefined)} />}
    </PageLayout>
  );
}

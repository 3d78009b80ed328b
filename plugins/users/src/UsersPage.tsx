import { MainButton, PageLayout, useBasePath, type AccountSummary, type IssuedLink } from '@dashloom/core';
import personAdd from 'dashloom:icon/person_add';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { AccountList } from './AccountList';
import { EditDialog } from './EditDialog';
import { InviteDialog } from './InviteDialog';
import { LinkDialog } from './LinkDialog';
import { TokensDialog } from './TokensDialog';

export default function UsersPage(): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const base = useBasePath();
  const { search } = useLocation();
  const isInviting = useParams().action === 'invite';
  const [edited, setEdited] = useState<AccountSummary>();
  const [link, setLink] = useState<IssuedLink>();
  const [tokensOf, setTokensOf] = useState<AccountSummary>();
  return (
    <PageLayout
      variant="carded"
      scroll="content"
      flush
      title={t('title')}
      subtitle={t('subtitle')}
      actions={<MainButton label={t('invite.title')} icon={personAdd} to={`${base}/invite${search}`} />}
    >
      <AccountList onEdit={setEdited} onLink={setLink} onTokens={setTokensOf} />
      {isInviting && <InviteDialog onLink={setLink} onClose={() => void navigate((base || '/') + search)} />}
      {edited && <EditDialog account={edited} onClose={() => setEdited(undefined)} />}
      {link && !isInviting && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
      {tokensOf && <TokensDialog account={tokensOf} onClose={() => setTokensOf(undefined)} />}
    </PageLayout>
  );
}

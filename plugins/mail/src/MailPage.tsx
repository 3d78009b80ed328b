import { ActionButton, MainButton, PageLayout, TransferMenu, useConfirm } from '@dashloom/core';
import sweep from 'dashloom:icon/delete_sweep';
import edit from 'dashloom:icon/edit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useCalls, useQuery } from './hooks';
import { useMailQuery } from './list/useMailQuery';
import { Mailbox } from './Mailbox';
import { MailSidebar } from './MailSidebar';
import { UndeliveredNote } from './UndeliveredNote';
import { useCurrentView } from './useCurrentView';
import { useViews } from './useViews';

function EmptyTrashButton(): ReactElement {
  const { t } = useTranslation();
  const { act } = useCalls();
  const confirm = useConfirm();
  const navigate = useNavigate();
  const { addressOf } = useCurrentView();
  const count = useQuery('mails', { query: { folderHandle: 'trash', limit: 1 } }).data?.total ?? 0;
  async function empty(): Promise<void> {
    const question = {
      title: t('erase.question', { count }),
      text: t('erase.warning'),
      confirmLabel: t('actions.emptyTrash'),
      destructive: true,
    };
    if (!(await confirm(question))) return;
    await navigate(addressOf());
    await act('emptyTrash', {}, { message: t('done.erased', { count }) });
  }
  return (
    <ActionButton
      label={t('actions.emptyTrash')}
      icon={sweep}
      disabled={count === 0}
      onClick={() => void empty()}
    />
  );
}

export default function MailPage(): ReactElement {
  const { t } = useTranslation();
  const { kind, handle, addressOf } = useCurrentView();
  const view = useViews()[kind].find((candidate) => candidate.handle === handle);
  return (
    <PageLayout
      variant="carded"
      scroll="content"
      flush
      title={<bdi>{view?.title ?? t('title')}</bdi>}
      sidebar={{ label: t('sidebar'), content: <MailSidebar />, width: 208 }}
      actions={
        <>
          {kind === 'folder' && handle === 'trash' && <EmptyTrashButton />}
          <TransferMenu query={useMailQuery().query} />
          <MainButton label={t('compose.button')} icon={edit} to={addressOf('new')} />
        </>
      }
    >
      <UndeliveredNote />
      {/* One folder's rows must not linger under the next one's title. */}
      <Mailbox key={`${kind}/${handle}`} />
    </PageLayout>
  );
}

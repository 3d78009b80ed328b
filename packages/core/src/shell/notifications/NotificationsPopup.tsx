import { Box, Button, Popover, Typography, useTheme } from '@mui/material';
import closeIcon from 'dashloom:icon/close';
import bell from 'dashloom:icon/notifications';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoreCalls, useCoreQuery } from '../../client/coreApi';
import { useTexts } from '../../client/useTexts';
import { ActionButton } from '../../ui/ActionButton';
import { EmptyState } from '../../ui/states/EmptyState';
import { QueryView } from '../../ui/states/QueryView';
import { MailSwitch } from './MailSwitch';
import { NotificationRow } from './NotificationRow';

const STEP = 20;

interface PopupProps {
  anchor: HTMLElement | undefined;
  /** Of the unread ones. */
  count: number | undefined;
  close: () => void;
}

function Notifications({
  count,
  close,
  headingId,
}: Omit<PopupProps, 'anchor'> & { headingId: string }): ReactElement {
  const { t } = useTranslation();
  const { act } = useCoreCalls();
  const heading = useRef<HTMLHeadingElement>(null);
  const [limit, setLimit] = useState(STEP);
  const result = useCoreQuery('notifications', { query: { limit } });

  function mark(isRead: boolean, id?: string): void {
    void act(
      'markRead',
      { body: { ids: id ? [id] : undefined, isRead } },
      {
        preview: {
          unreadCount: (reply) => ({ ...reply, count: id ? reply.count + (isRead ? -1 : 1) : 0 }),
          notifications: (page) => ({
            ...page,
            items: page.items.map((item) => (id && item.id !== id ? item : { ...item, isRead })),
          }),
        },
      },
    );
  }

  function markAll(): void {
    // The button is about to go.
    heading.current?.focus();
    mark(true);
  }

  return (
    <>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          py: 1,
          pl: 2,
          pr: 1,
          borderBottom: 1,
          borderColor: 'divider',
        }}
      >
        <Typography
          ref={heading}
          id={headingId}
          tabIndex={-1}
          variant="h3"
          component="h2"
          sx={{ flex: 1, outline: 0 }}
        >
          {t('shell.bell')}
        </Typography>
        {!!count && (
          <Button size="small" onClick={markAll}>
            {t('notifications.markAll')}
          </Button>
        )}
        <ActionButton size="small" label={t('common.close')} icon={closeIcon} onClick={close} />
      </Box>
      <Box sx={{ overflowY: 'auto', p: result.data ? 0 : 2 }}>
        <QueryView result={result} rows={3}>
          {({ items, total }) =>
            total === 0 ? (
              <EmptyState icon={bell} title={t('notifications.empty')} text={t('notifications.emptyText')} />
            ) : (
              <>
                <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
                  {items.map((item) => (
                    <NotificationRow
                      key={item.id}
                      item={item}
                      onMark={(isRead) => mark(isRead, item.id)}
                      onOpen={close}
                    />
                  ))}
                </Box>
                {total > items.length && (
                  <Button fullWidth sx={{ borderRadius: 0 }} onClick={() => setLimit(limit + STEP)}>
                    {t('notifications.more')}
                  </Button>
                )}
              </>
            )
          }
        </QueryView>
      </Box>
      <MailSwitch />
    </>
  );
}

export default function NotificationsPopup({ anchor, ...props }: PopupProps): ReactNode {
  const headingId = useId();
  const horizontal = useTheme().direction === 'rtl' ? 'left' : 'right';
  return (
    useTexts('notifications') && (
      <Popover
        open={!!anchor}
        anchorEl={anchor}
        onClose={props.close}
        marginThreshold={8}
        anchorOrigin={{ vertical: 'bottom', horizontal }}
        transformOrigin={{ vertical: -8, horizontal }}
        slotProps={{
          paper: {
            role: 'dialog',
            'aria-labelledby': headingId,
            sx: {
              display: 'flex',
              flexDirection: 'column',
              width: { xs: '100%', sm: 420 },
              maxWidth: 'calc(100% - 16px)',
              maxHeight: 'min(640px, calc(100% - 80px))',
            },
          },
        }}
      >
        <Notifications {...props} headingId={headingId} />
      </Popover>
    )
  );
}

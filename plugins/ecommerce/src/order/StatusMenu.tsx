import { ColorDot, Icon, useConfirm } from '@dashloom/core';
import { Button, Menu, MenuItem } from '@mui/material';
import expand from 'dashloom:icon/keyboard_arrow_down';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Order } from '../api/generated';
import { statusColor, statusEntry } from '../api/statuses';
import { useCalls, useOptions } from '../hooks';

/** Offers the statuses that may follow. It asks first, since an Undo would be a way round the table. */
export function StatusMenu({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation();
  const { act } = useCalls();
  const confirm = useConfirm();
  const next = useOptions().transitions[order.statusId] ?? [];
  const [anchor, setAnchor] = useState<HTMLElement>();
  const title = t('order.changeStatus');

  async function change(statusId: number): Promise<void> {
    setAnchor(undefined);
    if (
      !(await confirm({
        title: t('order.question', { status: t(`statuses.${statusId}`) }),
        text: t('order.warning'),
        confirmLabel: title,
      }))
    )
      return;
    const changed = { ...order, statusId, status: [statusEntry(statusId, new Date()), ...order.status] };
    await act(
      'changeStatus',
      { body: { orderId: order.id, statusId } },
      {
        preview: { order: (cached) => (cached.id === order.id ? changed : cached) },
        message: t('order.changed'),
      },
    );
  }

  return (
    next.length > 0 && (
      <>
        <Button
          variant="contained"
          aria-haspopup="menu"
          aria-expanded={!!anchor}
          endIcon={<Icon icon={expand} />}
          onClick={({ currentTarget }) => setAnchor(currentTarget)}
        >
          {title}
        </Button>
        <Menu
          open={!!anchor}
          anchorEl={anchor}
          onClose={() => setAnchor(undefined)}
          slotProps={{ list: { 'aria-label': title } }}
        >
          {next.map((id) => (
            <MenuItem key={id} sx={{ gap: 1.5 }} onClick={() => void change(id)}>
              <ColorDot color={statusColor(id)} />
              {t(`statuses.${id}`)}
            </MenuItem>
          ))}
        </Menu>
      </>
    )
  );
}

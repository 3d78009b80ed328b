import type { IconSource } from '@dashloom/core';
import trash from 'dashloom:icon/delete';
import drafts from 'dashloom:icon/draft';
import inbox from 'dashloom:icon/inbox';
import important from 'dashloom:icon/flag';
import spam from 'dashloom:icon/report';
import sent from 'dashloom:icon/send';
import starred from 'dashloom:icon/star';

const icons: Record<string, IconSource> = { inbox, sent, drafts, spam, trash, starred, important };

export const iconOf = (handle: string): IconSource => icons[handle] ?? inbox;

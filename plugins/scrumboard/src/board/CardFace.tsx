import { Icon, LabelChip, useFormats, type IconSource } from '@dashloom/core';
import { styled } from '@mui/material';
import attachment from 'dashloom:icon/attach_file';
import comment from 'dashloom:icon/chat_bubble';
import checklist from 'dashloom:icon/check_box';
import notes from 'dashloom:icon/notes';
import eye from 'dashloom:icon/visibility';
import { use, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Face } from '../api/generated';
import { DueBadge } from '../DueBadge';
import { MemberStack } from '../MemberStack';
import { Picture } from '../Picture';
import { CardLooksContext } from './CardLooks';

// Plain elements under one rule cost far less than a styled one each, and a board may show a thousand cards.
const Surface = styled('div')(({ theme: { palette, typography } }) => ({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 8,
  padding: 12,
  borderRadius: 8,
  border: `1px solid ${palette.divider}`,
  backgroundColor: palette.background.paper,
  '& .name': { ...typography.body1, fontWeight: 500, overflowWrap: 'anywhere', textAlign: 'left' },
  '& .row': {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: 4,
    overflow: 'clip',
    '&:empty': { display: 'none' },
  },
  '& .facts': { ...typography.caption, columnGap: 10, color: palette.text.secondary },
  '& .facts > :last-child:has(.MuiAvatar-root)': { marginInlineStart: 'auto' },
  '& .fact': { display: 'inline-flex', alignItems: 'center', gap: 3, '& svg': { fontSize: 16 } },
}));

function Fact({ icon, label, text }: { icon: IconSource; label: string; text?: string }): ReactElement {
  return (
    <span className="fact" role="img" aria-label={label} title={label}>
      <Icon icon={icon} />
      {text}
    </span>
  );
}

export function CardFace({ card }: { card: Face }): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const { labels, members, showsCovers, today } = use(CardLooksContext);
  const { itemCount: total, checkedCount: done, attachmentCount, commentCount } = card;
  return (
    <Surface>
      {showsCovers && card.cover && <Picture id={card.cover} height={120} />}
      <div className="name" dir="auto">
        {card.name}
      </div>
      <div className="row">
        {labels
          .filter(({ id }) => card.idLabels.includes(String(id)))
          .map((label) => (
            <LabelChip key={label.id} label={label} />
          ))}
      </div>
      <div className="row facts">
        {card.due && <DueBadge due={card.due} isComplete={card.dueComplete} today={today} />}
        {card.subscribed && <Fact icon={eye} label={t('subscribed')} />}
        {card.hasDescription && <Fact icon={notes} label={t('card.hasDescription')} />}
        {total > 0 && (
          <Fact
            icon={checklist}
            label={t('checklist.progress', { done, total })}
            text={`${formats.number(done)}/${formats.number(total)}`}
          />
        )}
        {attachmentCount > 0 && (
          <Fact
            icon={attachment}
            label={t('attachment.count', { number: attachmentCount })}
            text={formats.number(attachmentCount)}
          />
        )}
        {commentCount > 0 && (
          <Fact
            icon={comment}
            label={t('comment.count', { number: commentCount })}
            text={formats.number(commentCount)}
          />
        )}
        <MemberStack members={members.filter(({ id }) => card.idMembers.includes(id))} />
      </div>
    </Surface>
  );
}

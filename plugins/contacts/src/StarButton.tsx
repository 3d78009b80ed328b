import { ActionButton } from '@dashloom/core';
import star from 'dashloom:icon/star';
import starFilled from 'dashloom:icon/star-fill';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from './hooks';
import { useContactActions } from './useContactActions';

export function StarButton({ contactId, size }: { contactId: string; size?: 'small' }): ReactElement {
  const { t } = useTranslation();
  const { setStars } = useContactActions();
  const isStarred = !!useQuery('overview').data?.starred.includes(contactId);
  return (
    <ActionButton
      size={size}
      label={t('views.starred')}
      aria-pressed={isStarred}
      sx={{ color: isStarred ? 'warning.light' : undefined }}
      icon={isStarred ? starFilled : star}
      onClick={() => void setStars([contactId], !isStarred)}
    />
  );
}

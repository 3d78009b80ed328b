import { Avatar, ColorDot } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import type { BoardHead } from '../api/generated';
import { toChip } from '../toChip';
import type { Choice } from './ChoiceMenu';

export function useChoices({ labels, members }: BoardHead): Record<'label' | 'member', Choice[]> {
  const { t } = useTranslation();
  return {
    label: labels.map((label) => {
      const { title, color } = toChip(t, label);
      return { id: label.id, title, mark: <ColorDot color={color} /> };
    }),
    member: members.map(({ id, name, avatar }) => ({
      id,
      title: name,
      mark: <Avatar name={name} src={avatar} size={24} />,
    })),
  };
}

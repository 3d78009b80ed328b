import { Avatar, useFormats } from '@dashloom/core';
import { styled } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Member } from './api/generated';

const SHOWN = 5;

const Row = styled('span')(({ theme }) => ({
  ...theme.typography.caption,
  display: 'inline-flex',
  alignItems: 'center',
  gap: 2,
  color: theme.palette.text.secondary,
}));

export function MemberStack({ members, size = 24 }: { members: Member[]; size?: number }): ReactNode {
  const { i18n } = useTranslation();
  const formats = useFormats();
  if (members.length === 0) return null;
  const names = new Intl.ListFormat(i18n.language).format(members.map(({ name }) => name));
  return (
    <Row role="img" aria-label={names} title={names}>
      {members.slice(0, SHOWN).map(({ id, name, avatar }) => (
        <Avatar key={id} name={name} src={avatar} size={size} />
      ))}
      {members.length > SHOWN && formats.number(members.length - SHOWN, { signDisplay: 'always' })}
    </Row>
  );
}

import { Avatar } from '@dashloom/core';
import type { ReactElement } from 'react';
import type { Contact } from './api/generated';
import { usePhoto } from './usePhoto';

export function ContactAvatar({ contact, size }: { contact: Contact; size?: number }): ReactElement {
  const { displayName, avatar } = contact;
  // One who is known by a number alone has no initials.
  return <Avatar name={/^\p{L}/u.test(displayName) ? displayName : ''} src={usePhoto(avatar)} size={size} />;
}

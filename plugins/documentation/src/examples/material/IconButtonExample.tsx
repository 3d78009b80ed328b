import { Icon } from '@dashloom/core';
import { IconButton } from '@mui/material';
import star from 'dashloom:icon/star';
import filledStar from 'dashloom:icon/star-fill';
import { useState, type ReactElement } from 'react';

export default function IconButtonExample(): ReactElement {
  const [isStarred, setStarred] = useState(false);
  return (
    <IconButton
      aria-label="Star"
      aria-pressed={isStarred}
      color={isStarred ? 'primary' : 'default'}
      onClick={() => setStarred(!isStarred)}
    >
      <Icon icon={isStarred ? filledStar : star} />
    </IconButton>
  );
}

import { Icon, useRouteAddress } from '@dashloom/core';
import { Button } from '@mui/material';
import mailIcon from 'dashloom:icon/mail';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

export default function SendMailButton({ contact }: { contact: { name: string; email: string } }): ReactNode {
  const { t } = useTranslation();
  const address = useRouteAddress()('folder', { folderHandle: 'inbox', mailId: 'new' });
  const query = new URLSearchParams({ to: contact.email, name: contact.name });
  return (
    address && (
      <Button
        variant="outlined"
        color="inherit"
        component={Link}
        to={`${address}?${query}`}
        startIcon={<Icon icon={mailIcon} />}
      >
        {t('sendMail')}
      </Button>
    )
  );
}

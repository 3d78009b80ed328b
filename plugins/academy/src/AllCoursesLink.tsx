import { Icon, useRouteAddress } from '@dashloom/core';
import { Button } from '@mui/material';
import back from 'dashloom:icon/arrow_back';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

export function AllCoursesLink(): ReactElement {
  const { t } = useTranslation();
  const address = useRouteAddress()('courses') ?? '/';
  return (
    <Button
      variant="outlined"
      color="inherit"
      component={Link}
      to={address}
      startIcon={<Icon icon={back} mirrored />}
    >
      {t('allCourses')}
    </Button>
  );
}

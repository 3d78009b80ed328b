import { EmptyState } from '@dashloom/core';
import { Box } from '@mui/material';
import forum from 'dashloom:icon/forum';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Directory } from './Directory';
import { OwnProfile } from './OwnProfile';
import { SearchField } from './SearchField';

/** What the open panel shows while no contact is selected. */
export function PanelHome({
  onSelect,
}: {
  onSelect: (contactId: string, at?: number) => void;
}): ReactElement {
  const { t } = useTranslation();
  const [search, setSearch] = useState('');
  const [isEditing, setIsEditing] = useState(false);
  return (
    <>
      <OwnProfile isEditing={isEditing} setIsEditing={setIsEditing} />
      <SearchField value={search} onChange={setSearch} />
      {search.trim() ? (
        <Box sx={{ px: 1, overflowY: 'auto' }}>
          <Directory search={search} onSelect={onSelect} />
        </Box>
      ) : (
        <EmptyState icon={forum} title={t('empty.selection')} />
      )}
    </>
  );
}

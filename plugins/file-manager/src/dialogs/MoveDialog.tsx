import { OneLine, QueryView } from '@dashloom/core';
import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  List,
  ListItem,
  ListItemButton,
  Typography,
} from '@mui/material';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '../api/generated';
import { FileIcon } from '../FileIcon';
import { useQuery } from '../hooks';
import { Trail } from '../Trail';
import { useFileActions } from '../useFileActions';
import { usePlace } from '../usePlace';

export function MoveDialog({ entries, onClose }: { entries: Entry[]; onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const { move } = useFileActions();
  const start = usePlace().folderId;
  const [folderId, setFolderId] = useState(entries[0]?.folderId ?? start);
  const folders = useQuery('files', { query: { folderId, foldersOnly: true } }, { keepPrevious: false });
  const content = useRef<HTMLElement>(null);
  const moving = entries.filter((entry) => entry.folderId !== folderId);

  function open(id: string): void {
    setFolderId(id);
    // The button that has the focus is about to go.
    content.current?.focus();
  }

  function confirm(): void {
    onClose();
    void move(moving, folderId);
  }

  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <DialogTitle>{t('move.to')}</DialogTitle>
      <DialogContent ref={content} tabIndex={-1} sx={{ outline: 0, '&:focus-visible': { outline: 0 } }}>
        <Trail folderId={folderId} onChoose={open} />
        <Box sx={{ minHeight: 220, mt: 1 }}>
          <QueryView result={folders} rows={3}>
            {({ items }) =>
              items.length === 0 ? (
                <Typography color="textSecondary" sx={{ py: 10, textAlign: 'center' }}>
                  {t('move.noFolders')}
                </Typography>
              ) : (
                <List disablePadding>
                  {items.map((folder) => (
                    <ListItem key={folder.id} disablePadding>
                      <ListItemButton
                        component="button"
                        disabled={entries.some(({ id }) => id === folder.id)}
                        sx={{ gap: 1.5, px: 1 }}
                        onClick={() => open(folder.id)}
                      >
                        <FileIcon entry={folder} />
                        <OneLine component="span" sx={{ flex: 1 }}>
                          {folder.name}
                        </OneLine>
                      </ListItemButton>
                    </ListItem>
                  ))}
                </List>
              )
            }
          </QueryView>
        </Box>
      </DialogContent>
      <DialogActions sx={{ borderTop: 1, borderColor: 'divider' }}>
        <Button color="inherit" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button variant="contained" disabled={moving.length === 0} onClick={confirm}>
          {t('move.here')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

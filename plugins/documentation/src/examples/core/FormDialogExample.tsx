import { FormDialog, TextField, useRecordForm } from '@dashloom/core';
import { invalid } from '@dashloom/core/api';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';

interface RenameDialogProps {
  name: string;
  onRename: (name: string) => void;
  onClose: () => void;
}

function RenameDialog({ name, onRename, onClose }: RenameDialogProps): ReactElement {
  const form = useRecordForm<{ id: string; version: number; name: string }>({
    defaults: { name },
    async create(draft) {
      if (!draft.name.trim()) throw invalid({ name: { code: 'required', message: 'is required' } });
      return { ...draft, id: 'supplier', version: 1 };
    },
    onSaved(saved) {
      onRename(saved.name);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title="Rename the supplier" onClose={onClose}>
      <TextField name="name" label="Name" required autoFocus />
    </FormDialog>
  );
}

export default function FormDialogExample(): ReactElement {
  const [name, setName] = useState('Müller Holz');
  const [isOpen, setOpen] = useState(false);
  return (
    <Stack direction="row" sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center' }}>
      <Typography role="status">{name}</Typography>
      <Button variant="outlined" onClick={() => setOpen(true)}>
        Rename
      </Button>
      {isOpen && <RenameDialog name={name} onRename={setName} onClose={() => setOpen(false)} />}
    </Stack>
  );
}

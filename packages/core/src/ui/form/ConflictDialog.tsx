import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  FormControl,
  FormControlLabel,
  FormLabel,
  Radio,
  RadioGroup,
  Typography,
} from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conflict, RecordForm } from './RecordForm';

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

/** Both versions of each field that two people changed, to choose between. */
export function ConflictDialog({
  conflict,
  form: { fields, settle },
}: {
  conflict: Conflict;
  form: RecordForm['internal'];
}): ReactElement {
  const { t } = useTranslation('core');
  const [keepTheirs, setKeepTheirs] = useState<string[]>([]);
  const describe = (field: string, value: unknown): string =>
    (value === undefined || value === null ? '' : (fields.get(field)?.describe ?? asText)(value)) ||
    t('form.blank');
  return (
    <Dialog open fullWidth onClose={() => void settle()}>
      <DialogTitle>{t('form.conflictTitle')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2.5, pb: 0.5 }}>
        <DialogContentText>{t('form.conflictText')}</DialogContentText>
        {conflict.fields.map((field) => (
          <FormControl key={field} component="fieldset">
            <FormLabel component="legend">{fields.get(field)?.label ?? field}</FormLabel>
            <RadioGroup
              value={keepTheirs.includes(field) ? 'theirs' : 'mine'}
              onChange={(_event, side) =>
                setKeepTheirs(
                  side === 'theirs' ? [...keepTheirs, field] : keepTheirs.filter((other) => other !== field),
                )
              }
              sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 1 }}
            >
              {(['mine', 'theirs'] as const).map((side) => (
                <FormControlLabel
                  key={side}
                  value={side}
                  control={<Radio size="small" />}
                  disableTypography
                  sx={{
                    m: 0,
                    pr: 1.5,
                    alignItems: 'flex-start',
                    border: 1,
                    borderColor: 'divider',
                    borderRadius: 1,
                    '&:has(:checked)': { borderColor: 'primary.main' },
                  }}
                  label={
                    <Box sx={{ py: 1, minWidth: 0 }}>
                      <Typography variant="subtitle2" component="div">
                        {t(`form.${side}`)}
                      </Typography>
                      <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                        {describe(field, conflict[side][field])}
                      </Typography>
                    </Box>
                  }
                />
              ))}
            </RadioGroup>
          </FormControl>
        ))}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={() => void settle()}>
          {t('form.keepEditing')}
        </Button>
        <Button variant="contained" onClick={() => void settle(keepTheirs)}>
          {t('form.saveChosen')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

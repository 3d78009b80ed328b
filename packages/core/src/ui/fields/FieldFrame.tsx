import { FormControl, FormHelperText, FormLabel } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Field } from './useField';

export interface FieldFrameProps {
  field: Pick<Field<unknown>, 'id' | 'noteId' | 'label' | 'hint' | 'error' | 'required' | 'disabled'>;
  /** It holds several controls, so its label names the group. */
  group?: boolean;
  children: ReactNode;
}

/** A control with its label above, and its error or hint beneath. */
export function FieldFrame({
  field: { id, noteId, label, hint, error, required, disabled },
  group,
  children,
}: FieldFrameProps): ReactElement {
  return (
    <FormControl
      fullWidth
      size="small"
      error={!!error}
      required={required}
      disabled={disabled}
      {...(group && { component: 'fieldset', 'aria-describedby': noteId })}
    >
      <FormLabel id={`${id}-label`} {...(group ? { component: 'legend' } : { htmlFor: id })}>
        {label}
      </FormLabel>
      {children}
      <FormHelperText id={noteId} aria-live="polite" sx={{ '&:empty': { m: 0 } }}>
        {error ?? hint}
      </FormHelperText>
    </FormControl>
  );
}

import { IconButton, OutlinedInput } from '@mui/material';
import visibility from 'dashloom:icon/visibility';
import visibilityOff from 'dashloom:icon/visibility_off';
import { useId, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldFrame } from '../../ui/fields/FieldFrame';
import { Icon } from '../../ui/Icon';
import type { CredentialField } from './credentialRules';

interface CredentialInputProps {
  field: CredentialField;
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

export function CredentialInput({
  field: { name, label, type, autoComplete, hint, autoFocus },
  value,
  error,
  onChange,
}: CredentialInputProps): ReactElement {
  const { t } = useTranslation('core');
  const id = useId();
  const [isShown, setIsShown] = useState(false);
  const reveal = (
    <IconButton
      size="small"
      edge="end"
      aria-label={t(isShown ? 'auth.hide' : 'auth.show')}
      aria-controls={id}
      onClick={() => setIsShown(!isShown)}
    >
      <Icon icon={isShown ? visibilityOff : visibility} fontSize="small" />
    </IconButton>
  );
  return (
    <FieldFrame field={{ id, noteId: `${id}-note`, label: t(label), hint: hint && t(hint), error }}>
      <OutlinedInput
        {...{ id, name, value, autoComplete, autoFocus }}
        type={isShown ? 'text' : type}
        aria-describedby={`${id}-note`}
        endAdornment={type === 'password' && reveal}
        slotProps={{
          input: {
            'aria-required': true,
            autoCapitalize: name === 'displayName' ? 'words' : 'none',
            spellCheck: false,
            dir: value && type !== 'password' ? 'auto' : undefined,
          },
        }}
        onChange={({ target }) => onChange(target.value)}
      />
    </FieldFrame>
  );
}

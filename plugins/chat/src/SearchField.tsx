import { ActionButton, Icon } from '@dashloom/core';
import { OutlinedInput } from '@mui/material';
import close from 'dashloom:icon/close';
import searchIcon from 'dashloom:icon/search';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface SearchFieldProps {
  value: string;
  onChange: (text: string) => void;
  takesFocus?: boolean;
}

export function SearchField({ value, onChange, takesFocus }: SearchFieldProps): ReactElement {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);

  function clear(): void {
    onChange('');
    input.current?.focus();
  }

  return (
    <OutlinedInput
      value={value}
      inputRef={input}
      placeholder={t('search')}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ input: { role: 'searchbox', 'aria-label': t('search'), enterKeyHint: 'search' } }}
      sx={{ m: 1.5, mb: 1, pl: 1, pr: 0.5, gap: 0.75, flex: 'none', '& input': { textOverflow: 'ellipsis' } }}
      startAdornment={<Icon icon={searchIcon} color="action" fontSize="small" />}
      endAdornment={
        value && <ActionButton icon={close} size="small" label={t('list.clearSearch')} onClick={clear} />
      }
    />
  );
}

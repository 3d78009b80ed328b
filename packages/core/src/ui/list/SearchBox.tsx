import { OutlinedInput } from '@mui/material';
import close from 'dashloom:icon/close';
import searchIcon from 'dashloom:icon/search';
import { memo, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { ActionButton } from '../ActionButton';
import { Icon } from '../Icon';
import { useSteadyHandlers } from '../useSteadyHandlers';

interface SearchBoxProps {
  label: string;
  /** The address's text. */
  value: string;
  onChange: (text: string) => void;
}

const SearchInput = memo(function SearchInput({ label, value, onChange }: SearchBoxProps): ReactElement {
  const { t } = useTranslation('core');
  const input = useRef<HTMLInputElement>(null);

  function clear(): void {
    onChange('');
    input.current?.focus();
  }

  return (
    <OutlinedInput
      value={value}
      placeholder={label}
      inputRef={input}
      onChange={({ target }) => onChange(target.value)}
      slotProps={{ input: { 'aria-label': label, role: 'searchbox', enterKeyHint: 'search' } }}
      startAdornment={<Icon icon={searchIcon} fontSize="small" color="action" sx={{ mr: 0.75 }} />}
      endAdornment={
        value && <ActionButton size="small" label={t('list.clearSearch')} icon={close} onClick={clear} />
      }
      sx={{ flex: '1 1 100px', maxWidth: 320, pl: 1, pr: 0.5, '& input': { textOverflow: 'ellipsis' } }}
    />
  );
});

/** The search field for a `ListState`. It keeps what is typed, and takes `value` anew only when the user navigates. */
export function SearchBox({ label, value, onChange }: SearchBoxProps): ReactElement {
  const { key } = useLocation();
  const isReplaced = useNavigationType() === NavigationType.Replace;
  // The address lags behind typing, which replaces it. It wins only after Back, a link or a saved view.
  const [typed, setTyped] = useState({ key, text: value });
  if (typed.key !== key && !isReplaced) setTyped({ key, text: value });

  function type(text: string): void {
    setTyped({ key, text });
    onChange(text);
  }

  return <SearchInput {...useSteadyHandlers({ label, value: typed.text, onChange: type })} />;
}

import { Avatar, OneLine } from '@dashloom/core';
import { foldText } from '@dashloom/core/api';
import { Autocomplete, Box, Chip, InputBase } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';
import { distinct, isAddress, mailboxOf } from '../api/addresses';
import type { Address } from '../api/generated';
import { HeaderRow } from './HeaderRow';
import { parseAddresses, writtenOut } from './parseAddresses';
import { useSuggestions } from './useSuggestions';

export interface AddressInput {
  chosen: Address[];
  /** What follows the chips, and is not one yet. */
  typed: string;
}

/** Text that was never confirmed counts too, so that neither a save nor a send loses it. */
export const addressesIn = ({ chosen, typed }: AddressInput): Address[] =>
  distinct([...chosen, ...parseAddresses(typed)]);

interface AddressFieldProps {
  label: string;
  value: AddressInput;
  onChange: (value: AddressInput) => void;
  autoFocus?: boolean;
  children?: ReactNode;
}

export function AddressField({
  label,
  value,
  onChange,
  autoFocus,
  children,
}: AddressFieldProps): ReactElement {
  const id = useId();
  const { chosen, typed } = value;
  const search = typed.trim();
  const { people, sources } = useSuggestions(search);
  const words = foldText(search).split(/\s+/);
  // Suggestions lag behind typing, and Enter must never pick one that was for an earlier text.
  const options = people.filter(
    (person) =>
      words.every((word) => foldText(writtenOut(person)).includes(word)) &&
      !chosen.some((other) => mailboxOf(other) === mailboxOf(person)),
  );
  // A whole address means itself, and not a longer one that holds it.
  const favourite = isAddress(search) ? undefined : options[0];
  const settle = (entries: (Address | string)[]): void =>
    onChange({
      typed: '',
      chosen: distinct(
        entries.flatMap((entry) =>
          typeof entry === 'string' ? parseAddresses(entry) : { name: entry.name, email: entry.email },
        ),
      ),
    });

  function type(text: string): void {
    const isComplete = /[,;،]\s*$/.test(text) && text.split('"').length % 2 === 1;
    if (isComplete) settle([...chosen, text]);
    else onChange({ chosen, typed: text });
  }

  return (
    <HeaderRow id={id} label={label}>
      <Autocomplete<Address, true, true, true>
        id={id}
        multiple
        freeSolo
        disableClearable
        autoHighlight={!!favourite}
        value={chosen}
        inputValue={typed}
        options={options}
        filterOptions={(all) => all}
        getOptionLabel={(option) => (typeof option === 'string' ? option : writtenOut(option))}
        onInputChange={(_event, text, reason) => reason === 'input' && type(text)}
        // Where any text is allowed, Enter passes over an option that was only highlighted for the user.
        onChange={(_event, entries, reason) =>
          settle(reason === 'createOption' && favourite ? [...chosen, favourite] : entries)
        }
        onBlur={() => search && settle([...chosen, typed])}
        onPaste={(event) => {
          // The input would join the lines of a pasted column.
          const pasted = event.clipboardData.getData('text');
          if (!pasted.includes('\n')) return;
          event.preventDefault();
          settle([...chosen, typed + pasted]);
        }}
        sx={{ flex: 1, minWidth: 0 }}
        slotProps={{ paper: { elevation: 6 } }}
        renderValue={(entries, propsOf) =>
          (entries as Address[]).map(({ name, email }, index) => {
            const { key, ...props } = propsOf({ index });
            return (
              <Chip
                key={key}
                {...props}
                size="small"
                title={email}
                color={isAddress(email) ? 'default' : 'error'}
                label={<bdi>{name || email}</bdi>}
              />
            );
          })
        }
        renderOption={({ key, ...props }, { name, email, avatar }) => (
          <Box key={key} component="li" {...props} sx={{ gap: 1.5 }}>
            <Avatar name={name || email} src={avatar} size={32} />
            <Box sx={{ flex: 1 }}>
              <OneLine variant="body2">{name}</OneLine>
              <OneLine variant="caption" color="textSecondary" dir="ltr">
                {email}
              </OneLine>
            </Box>
          </Box>
        )}
        renderInput={({ slotProps: { input, htmlInput } }) => (
          <InputBase
            fullWidth
            autoFocus={autoFocus}
            ref={input.ref}
            className={input.className}
            startAdornment={input.startAdornment}
            inputProps={{ ...htmlInput, inputMode: 'email', dir: typed ? 'auto' : undefined }}
            sx={{ flexWrap: 'wrap', py: 0.5, '& input': { textAlign: 'left' } }}
          />
        )}
      />
      {children}
      {sources}
    </HeaderRow>
  );
}

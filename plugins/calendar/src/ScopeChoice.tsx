import { FormControlLabel, Radio, RadioGroup, type RadioGroupProps } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Scope } from './api/generated';

interface ScopeChoiceProps extends Omit<RadioGroupProps, 'onChange'> {
  value: Scope;
  onChange: (scope: Scope) => void;
  /** The change is one that a single occurrence cannot have. */
  needsSeries?: boolean;
  autoFocus?: boolean;
}

export function ScopeChoice({ onChange, needsSeries, autoFocus, ...props }: ScopeChoiceProps): ReactElement {
  const { t } = useTranslation();
  return (
    <RadioGroup
      aria-label={t('scope.label')}
      onChange={(_event, scope) => onChange(scope as Scope)}
      {...props}
    >
      {(['one', 'following', 'all'] as const).map((scope) => (
        <FormControlLabel
          key={scope}
          value={scope}
          label={t(`scope.${scope}`)}
          disabled={needsSeries && scope === 'one'}
          control={<Radio size="small" autoFocus={autoFocus && scope === props.value} />}
        />
      ))}
    </RadioGroup>
  );
}

import { ChoiceMenu } from '@dashloom/core';
import type { ReactElement } from 'react';
import type { RangeControlProps } from './RangeSwitch';

/** For more ranges than a row of buttons has room for. */
export function RangeMenu<Value extends string>({
  range: { value, choices, choose },
  ...naming
}: RangeControlProps<Value>): ReactElement {
  return <ChoiceMenu {...naming} value={value} choices={choices} onChange={choose} />;
}

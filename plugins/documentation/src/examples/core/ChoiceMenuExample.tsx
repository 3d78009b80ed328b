import { ChoiceMenu } from '@dashloom/core';
import { useState, type ReactElement } from 'react';

export default function ChoiceMenuExample(): ReactElement {
  const [days, setDays] = useState('7');
  return (
    <ChoiceMenu
      label="Range"
      value={days}
      choices={['7', '30', '90']}
      nameOf={(choice) => `Last ${choice} days`}
      onChange={setDays}
    />
  );
}

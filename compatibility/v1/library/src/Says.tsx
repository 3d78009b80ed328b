import { OneLine } from '@dashloom/core';
import type { ReactElement } from 'react';

export default function Says({ text }: { text: string }): ReactElement {
  return <OneLine>{text}</OneLine>;
}

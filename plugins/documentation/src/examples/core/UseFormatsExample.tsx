import { useFormats } from '@dashloom/core';
import type { ReactElement } from 'react';

export default function UseFormatsExample(): ReactElement {
  const formats = useFormats();
  return (
    <ul>
      <li>{formats.number(1234567.8)}</li>
      <li>
        <bdi>{formats.percent(0.026)}</bdi>
      </li>
      <li>{formats.money(99.48, 'USD')}</li>
      <li>{formats.date('2026-03-08')}</li>
      <li>{formats.relativeDays(-1)}</li>
      <li>{formats.fileSize(2400000)}</li>
    </ul>
  );
}

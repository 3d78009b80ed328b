import { SearchBox, useAddressParams } from '@dashloom/core';
import { foldText } from '@dashloom/core/api';
import type { ReactElement } from 'react';

const names = ['Çağrı Işık', 'İpek Demir', 'أحمد سالم', 'Maya Lindqvist'];

export default function SearchBoxExample(): ReactElement {
  const [params, changeParams] = useAddressParams();
  const search = params.get('q') ?? '';
  const found = names.filter((name) => foldText(name).includes(foldText(search)));
  return (
    <div>
      <SearchBox
        label="Search people"
        value={search}
        onChange={(q) => changeParams({ q }, { replace: true })}
      />
      <ul>
        {found.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

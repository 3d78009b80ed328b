import type { ReactElement } from 'react';
import {
  ChipField,
  DataTable,
  DateField,
  EmailField,
  FilterList,
  FilterListItem,
  List,
  SearchInput,
} from 'react-admin';
import { statuses } from '../customers/Customer';

const search = [<SearchInput key="q" source="q" alwaysOn />];

// These filters apply at once, where those of the filter form would wait half a second.
const statusFilter = (
  <FilterList label="Status" icon={null}>
    {statuses.map((status) => (
      <FilterListItem key={status} label={status} value={{ status }} />
    ))}
  </FilterList>
);

export function CustomerList(): ReactElement {
  return (
    <List perPage={25} sort={{ field: 'name', order: 'ASC' }} filters={search} aside={statusFilter}>
      <DataTable>
        <DataTable.Col source="name" />
        <DataTable.Col source="email" field={EmailField} />
        <DataTable.Col source="city" />
        <DataTable.Col source="status" field={ChipField} />
        <DataTable.NumberCol source="balance" options={{ style: 'currency', currency: 'USD' }} />
        <DataTable.Col source="joined" field={DateField} />
      </DataTable>
    </List>
  );
}

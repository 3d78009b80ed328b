import customers from 'bench:records';
import fakeRestProvider from 'ra-data-fakerest';
import { Admin, Resource } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { CustomerList } from './CustomerList';

// No logging and no added delay.
const dataProvider = fakeRestProvider({ customers }, false, 0);

createRoot(document.getElementById('root') as HTMLElement).render(
  <Admin dataProvider={dataProvider} disableTelemetry>
    <Resource name="customers" list={CustomerList} />
  </Admin>,
);

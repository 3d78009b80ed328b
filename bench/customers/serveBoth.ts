import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { buildApp, makeFolder } from '../support/projects';
import { serveSite, type Addresses } from '../support/serveSite';
import type { Sight } from '../support/stopwatch';
import type { Customer } from './Customer';
import { ourApp } from './ourApp';

export const firstRow = ({ name }: Customer): Sight => ({ selector: 'tbody tr', text: name });

export const sortedBy = (records: Customer[], field: keyof Customer): Customer[] =>
  records.toSorted((a, b) => (a[field] < b[field] ? -1 : 1));

async function buildPeer(records: Customer[]): Promise<string> {
  const outDir = makeFolder();
  await build({
    configFile: false,
    logLevel: 'error',
    root: fileURLToPath(new URL('../peer', import.meta.url)),
    plugins: [react()],
    resolve: { alias: { 'bench:records': `${makeFolder({ 'records.json': records })}/records.json` } },
    build: { outDir },
  });
  return outDir;
}

/** Production builds of our app and the peer, each with these records in the browser. */
export async function serveBoth(records: Customer[]): Promise<{ ours: Addresses; peer: Addresses }> {
  return {
    ours: await serveSite(buildApp(ourApp(records))),
    peer: await serveSite(await buildPeer(records)),
  };
}

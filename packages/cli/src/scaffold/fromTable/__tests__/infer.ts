import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { pluginFromTable } from '../pluginFromTable';

export async function infer(text, more = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'dashloom-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'deals.csv');
  writeFileSync(file, text);
  const { files, report } = await pluginFromTable({
    id: 'deals',
    title: 'Deals',
    file,
    flags: {},
    backend: 'server',
    ...more,
  });
  return {
    folder,
    files,
    report: report.join('\n'),
    model: files['plugin.json'].models.deal,
    resource: files['plugin.json'].resources.main,
    fields: files['models/deal.json'].properties,
    records: files['data/deal.json'].records,
  };
}

export const deals = `Pipeline for spring

Code;Name;Stage;Amount;Year;Close date;Signed;Tags;E-mail;Notes
00417;Roof;Open;1.250,50 €;2024;13.02.2024;yes;urgent, north;ada@example.com;"Call first
then write"
00020;Wall;Won;N/A;2023;01.03.2024;no;;;
10300;Attic;Open;80 €;2024;;no;north;bo@example.com;
Total;;;1.330,50 €
`;

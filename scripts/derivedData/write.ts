// Run after updating one of the packages that the data comes from: npm run data
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { checksumsOf, inRepository } from './checksums';
import { derivedFiles } from './derivedFiles';

const files = derivedFiles();
for (const [file, text] of Object.entries(files))
  writeFileSync(inRepository(file), file.endsWith('.gz') ? gzipSync(text, { level: 9 }) : text);

// With these, a test can tell that the files are current without installing the packages.
const sources = ['package.json', 'derivedFiles.ts', 'iconTags.ts'].map(
  (name) => `scripts/derivedData/${name}`,
);
writeFileSync(
  new URL('checksums.json', import.meta.url),
  `${JSON.stringify(checksumsOf([...sources, ...Object.keys(files)]), null, 2)}\n`,
);

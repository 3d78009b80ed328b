import { isObject, valueAt } from '../manifest/json';
import type { Report } from '../manifest/Report';
import type { Source } from '../manifest/resolved';
import { absolutePath, isFile } from './paths';
import { readJsonFile } from './readJsonFile';

/** A config followed by those that it extends, or nothing if one of them cannot be read. */
export function readConfigChain(
  file: string,
  report: Report,
  extending: string[] = [],
): Source[] | undefined {
  const source = readJsonFile(file, report);
  if (!source) return undefined;
  if (!isObject(source.value)) {
    report.add({ file, path: [] }, 'must hold a JSON object.');
    return undefined;
  }
  const written = valueAt(source.value, ['extends']);
  if (typeof written !== 'string') return [source];

  const base = absolutePath(file, '..', written.replaceAll('\\', '/'));
  const place = { file, path: ['extends'] };
  report.file(place, written);
  if ([...extending, file].includes(base))
    report.add(place, `"${written}" leads back to this file. Break the circle.`);
  else if (isFile(base)) {
    const rest = readConfigChain(base, report, [...extending, file]);
    return rest && [source, ...rest];
  }
  return undefined;
}

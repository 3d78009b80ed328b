import { pathInDocs } from './manual';

const files = import.meta.glob<string>('../../../../docs/**/*.{png,jpg,svg,webp}', {
  eager: true,
  import: 'default',
  query: '?url',
  exhaustive: true,
});

/** The address of each image, by its path beneath docs/. */
export const images = new Map(Object.entries(files).map(([globbed, url]) => [pathInDocs(globbed), url]));

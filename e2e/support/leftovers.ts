import { readdirSync, readFileSync } from 'node:fs';
import { iconMarkup, loadProject, openapiDocument } from '@dashloom/core/internal';
import { buildsIn, isInUse, shelfOf } from '../../packages/cli/src/cachedBuild';
import { repository } from './cli';

const read = (file: string) => readFileSync(file, 'utf8');
const matches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, found]) => found);

/** The build of a config that is being served: what went into it, and what came out. */
export function readBuild(configFile: string) {
  const project = loadProject(repository + configFile, undefined, { trustsSchemas: true });
  const folder = buildsIn(shelfOf(project)).find(isInUse)!;
  const scripts = readdirSync(`${folder}/site/assets`).filter((name) => name.endsWith('.js'));
  return {
    project,
    modules: JSON.parse(read(`${folder}/sources.json`)) as string[],
    files: ['index.html', ...scripts.map((name) => `assets/${name}`)].map((name) => ({
      name,
      text: read(`${folder}/site/${name}`),
    })),
  };
}

type Build = ReturnType<typeof readBuild>;

/** What gives these plugins away, by kind. Modules are files, and the rest is text as a script would hold it. */
function tracesOf({ project: { app, texts }, modules }: Build, ids: string[]) {
  const own = modules.filter((file) =>
    ids.some((id) => file.startsWith(`${app.plugins[id].file.replace(/[^/]+$/, '')}`)),
  );
  const icons = [
    ...own.flatMap((file) => matches(read(file), /'dashloom:icon\/([\w-]+)'/g)),
    ...ids.flatMap((id) => matches(read(app.plugins[id].file), /"icon": "([\w-]+)"/g)),
  ];
  return {
    modules: own,
    texts: ids.flatMap((id) => Object.values(texts[id]).flatMap(Object.values)) as string[],
    routes: app.routes.filter(({ plugin }) => ids.includes(plugin)).map(({ path }) => path),
    endpoints: ids.flatMap((id) => Object.values(app.plugins[id].endpoints).map(({ path }) => path)),
    icons: icons.flatMap((name) => matches(iconMarkup(name) ?? '', / d="([^"]+)"/g)),
  };
}

/** Those of the parts that the text holds. One pass, since a search for each of thousands takes seconds. */
function occurringIn(text: string, parts: string[]) {
  const START = 4;
  const keyAt = (within: string, at: number) => {
    let key = 0;
    for (let index = at; index < at + START; index++) key = (key * 31 + within.charCodeAt(index)) & 0xfffff;
    return key;
  };
  const found = new Set(parts.filter((part) => part.length < START && text.includes(part)));
  const byStart = Array.from<string[] | undefined>({ length: 0x100000 });
  for (const part of new Set(parts)) if (part.length >= START) (byStart[keyAt(part, 0)] ??= []).push(part);
  for (let at = 0; at < text.length; at++)
    byStart[keyAt(text, at)]?.forEach((part) => text.startsWith(part, at) && found.add(part));
  return found;
}

/**
 * The traces of these plugins of the whole app that a build holds. One that its other plugins or its libraries have
 * too, such as the word "Save", is theirs.
 */
export function tracesIn(build: Build, whole: Build, ids: string[]) {
  const { modules, ...spelled } = tracesOf(whole, ids);
  const others = tracesOf(
    build,
    Object.keys(build.project.app.plugins).filter((id) => !ids.includes(id)),
  );
  const theirs = [
    ...Object.values(others).flat(),
    ...Object.keys(build.project.texts.core.en),
    // The names of their calls in words, such as "Forgot password".
    ...matches(JSON.stringify(openapiDocument(build.project.app)), /"summary":"([^"]+)"/g),
    ...build.modules.filter((file) => !modules.includes(file)).map(read),
  ].join('\n');
  // The manual's gallery of icons holds them all.
  const output = build.files
    .flatMap(({ name, text }) => (name.includes('/iconBatch') ? [] : text))
    .join('\n');
  const all = Object.values(spelled).flat();
  const inOutput = occurringIn(output, all);
  const inTheirs = occurringIn(theirs, [...inOutput]);
  const found = (traces: string[]) =>
    [...new Set(traces)].filter((trace) => inOutput.has(trace) && !inTheirs.has(trace));
  return {
    modules: modules.filter((file) => build.modules.includes(file)),
    // A shorter one could turn up in a file's hash.
    texts: found(spelled.texts.filter(({ length }) => length > 5)),
    routes: found(spelled.routes),
    endpoints: found(spelled.endpoints),
    icons: found(spelled.icons),
  };
}

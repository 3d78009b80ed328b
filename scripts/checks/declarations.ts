import { existsSync } from 'node:fs';
import path from 'node:path/posix';
import { parseSync, Visitor, type ESTree, type ParseResult } from 'vite';
import { readSource, root } from './sourceFiles';

export interface Declaration {
  name: string;
  file: string;
  hasDoc: boolean;
  /** As callers see it: without bodies, comments, private members and those marked `@internal`. */
  signature: string;
  /** The names that the signature holds. Some are types of the same file, or of its imports. */
  mentions: string[];
}

interface Cut extends ESTree.Span {
  text?: string;
}

const parsed = new Map<string, ParseResult>();

function parse(file: string): ParseResult {
  const result = parsed.get(file) ?? parseSync(file, readSource(file));
  parsed.set(file, result);
  return result;
}

function docBefore(file: string, { start }: ESTree.Span): string | undefined {
  const comment = parse(file).comments.findLast(({ end }) => end <= start);
  const isDoc = comment?.type === 'Block' && comment.value.startsWith('*');
  return isDoc && !readSource(file).slice(comment.end, start).trim() ? comment.value : undefined;
}

/** How a function unpacks its parameters is its own affair, so only their types stay. */
function functionCuts({ params, body, returnType }: ESTree.Function | ESTree.ArrowFunctionExpression): Cut[] {
  const cuts = params.flatMap((param): Cut[] => {
    const target = param.type === 'AssignmentPattern' ? param.left : param;
    if (target.type !== 'ObjectPattern' || !target.typeAnnotation) return [];
    return [{ start: target.start, end: target.typeAnnotation.start, text: '_' }];
  });
  return body ? [...cuts, { start: returnType?.end ?? body.start, end: body.end }] : cuts;
}

function cutsIn(file: string): Cut[] {
  const cuts: Cut[] = [...parse(file).comments];
  const cutFunction = (node: Parameters<typeof functionCuts>[0]): void =>
    void cuts.push(...functionCuts(node));
  const cutHidden = (member: ESTree.Span & { accessibility?: string | null }): void => {
    if (member.accessibility === 'private' || docBefore(file, member)?.includes('@internal'))
      cuts.push(member);
  };
  new Visitor({
    FunctionDeclaration: cutFunction,
    FunctionExpression: cutFunction,
    ArrowFunctionExpression: cutFunction,
    MethodDefinition: cutHidden,
    PropertyDefinition: cutHidden,
    TSPropertySignature: cutHidden,
    VariableDeclarator({ id, init }) {
      if (init && init.type !== 'ArrowFunctionExpression') cuts.push({ start: id.end, end: init.end });
    },
  }).visit(parse(file).program);
  return cuts.toSorted((a, b) => a.start - b.start || b.end - a.end);
}

function signatureOf(file: string, node: ESTree.Node): string {
  const source = readSource(file);
  let [text, at] = ['', node.start];
  for (const cut of cutsIn(file)) {
    if (cut.start < at || cut.end > node.end) continue;
    text += source.slice(at, cut.start) + (cut.text ?? '');
    at = cut.end;
  }
  return (text + source.slice(at, node.end)).replace(/\s*\n/g, '\n').trimEnd();
}

function nameOf(node: ESTree.Node): string | undefined {
  const id = node.type === 'VariableDeclaration' ? node.declarations[0]?.id : 'id' in node && node.id;
  return id && id.type === 'Identifier' ? id.name : undefined;
}

/** Where a file gets a name that it does not declare. There is nothing for another package's. */
function originOf(file: string, name: string): [file: string, name: string] | undefined {
  const { staticImports, staticExports } = parse(file).module;
  const links = [
    ...staticImports.flatMap(({ moduleRequest, entries }) =>
      entries.map(({ localName, importName }) => [localName.value, moduleRequest.value, importName.name]),
    ),
    ...staticExports.flatMap(({ entries }) =>
      entries.map(({ exportName, moduleRequest, importName }) => [
        exportName.name,
        moduleRequest?.value,
        importName.name,
      ]),
    ),
  ];
  const [, from, original] = links.find(([here]) => here === name) ?? [];
  if (!from?.startsWith('.') || !original) return undefined;
  const origin = ['ts', 'tsx']
    .map((ending) => `${path.join(file, '..', from)}.${ending}`)
    .find((candidate) => existsSync(root + candidate));
  return origin ? [origin, original] : undefined;
}

/** What a name means in a file, followed through imports and re-exports. */
export function declarationOf(file: string, name: string): Declaration | undefined {
  for (const statement of parse(file).program.body) {
    const node = (statement.type === 'ExportNamedDeclaration' && statement.declaration) || statement;
    if (nameOf(node) !== name) continue;
    const signature = signatureOf(file, node);
    const mentions = signature.replace(/'[^']*'/g, '').match(/\b[A-Z]\w*|(?<=typeof )\w+/g) ?? [];
    return { name, file, hasDoc: !!docBefore(file, statement), signature, mentions };
  }
  const origin = originOf(file, name);
  return origin && declarationOf(...origin);
}

/** The names that a file exports, sorted. That of `export *` is "*". */
export function exportsOf(file: string): string[] {
  const entries = parse(file).module.staticExports.flatMap((statement) => statement.entries);
  return entries.map(({ exportName }) => exportName.name ?? '*').toSorted();
}

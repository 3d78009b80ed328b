import type { ReactNode } from 'react';

const keywords =
  'import|export|default|from|type|interface|function|const|let|return|async|await|if|throw|new|true|false';
const script = new RegExp(
  `(?<comment>(?<!\\S)//.*|/\\*[^]*?\\*/)|(?<text>"[^"\\n]*"|(?<!\\w)'[^'\\n]*'|\`[^\`]*\`)|(?<keyword>(?<=^|[\\s(])(?:${keywords})(?=[\\s,;]))|(?<tag>(?<=</?)[A-Za-z]\\w*)`,
  'g',
);

const grammars: Record<string, RegExp | undefined> = {
  ts: script,
  tsx: script,
  json: /(?<tag>"(?:\\.|[^"\\])*"(?=:))|(?<text>"(?:\\.|[^"\\])*")/g,
  sh: /(?<comment>(?<!\S)#.*)/g,
  diff: /(?<text>^\+.*)|(?<comment>^-.*)/gm,
};

/** The code, with its comments, texts, keywords and tags marked by `data-token`. */
export function highlight(code: string, language: string): ReactNode[] {
  const grammar = grammars[language];
  const parts: ReactNode[] = [];
  let end = 0;
  for (const { 0: text, index, groups = {} } of grammar ? code.matchAll(grammar) : []) {
    const token = Object.keys(groups).find((name) => groups[name]);
    parts.push(
      code.slice(end, index),
      <span key={index} data-token={token}>
        {text}
      </span>,
    );
    end = index + text.length;
  }
  return [...parts, code.slice(end)];
}

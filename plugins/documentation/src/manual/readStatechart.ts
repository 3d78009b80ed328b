export interface Transition {
  /** Without it, `to` is the state that the machine starts in. */
  from?: string;
  to: string;
  event?: string;
}

export interface Statechart {
  name?: string;
  /** Its transitions and the states that hold others, in the order of the source. */
  parts: (Transition | Statechart)[];
}

/** Reads the part of Mermaid's state diagrams that the manual uses. Anything else gives nothing. */
export function readStatechart(source: string): Statechart | undefined {
  const [kind, ...lines] = source.split('\n').flatMap((line) => line.trim() || []);
  if (!kind?.startsWith('stateDiagram')) return undefined;
  const open: Statechart[] = [{ parts: [] }];
  const titles = new Map<string, string>();
  const titleOf = (id: string): string => titles.get(id) ?? id;

  for (const line of lines) {
    const [, title, alias] = /^state "(.+)" as (\w+)$/.exec(line) ?? [];
    const [, name] = /^state (\w+) \{$/.exec(line) ?? [];
    const [, from, to, event] = /^(?:\[\*\]|(\w+)) --> (\w+)(?:: (.+))?$/.exec(line) ?? [];
    if (title && alias) titles.set(alias, title);
    else if (to) open.at(-1)?.parts.push({ from: from && titleOf(from), to: titleOf(to), event });
    else if (name) {
      const inner = { name, parts: [] };
      open.at(-1)?.parts.push(inner);
      open.push(inner);
    } else if (line === '}') open.pop();
    else return undefined;
  }
  return open.length === 1 ? open[0] : undefined;
}

import { getShortestPaths, getStateNodes } from 'xstate/graph';

/** The ids of the states that no sequence of the events leads to. */
export function unreachedStates(machine, { input, events }) {
  const paths = getShortestPaths(machine, {
    input,
    events,
    // Context would make the graph endless.
    serializeState: ({ value }) => JSON.stringify(value),
  });
  return getStateNodes(machine.root)
    .map(({ path }) => path.join('.'))
    .filter((id) => !paths.some(({ state }) => state.matches(id)));
}

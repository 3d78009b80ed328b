import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { DraftStorage } from '../../client/DraftStorage';
import { ScopeContext } from '../../client/Runtime';
import { UnsavedWork } from '../../client/UnsavedWork';
import { UserScope } from '../../client/UserScope';

/** Gives a way to run a hook, each time in a new component, in the scope of a user who has just signed in. */
export function asNewUser(userId: string): <Result>(useHook: () => Result) => Result {
  const scope = new UserScope(userId, {
    connection: { fetch: () => Promise.reject(new Error('`asNewUser` has no backend. Use `open`.')) },
    isCrossOrigin: false,
    token: () => undefined,
    onRefused: () => undefined,
    unsaved: new UnsavedWork(DraftStorage.of('test', userId)),
  });
  return <Result>(useHook: () => Result): Result => {
    const results: Result[] = [];
    function Probe(): null {
      results.push(useHook());
      return null;
    }
    renderToString(createElement(ScopeContext, { value: scope }, createElement(Probe)));
    return results[0] as Result;
  };
}

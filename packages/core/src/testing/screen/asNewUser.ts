import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { ScopeContext } from '../../client/Runtime';
import { UserScope } from '../../client/UserScope';

/** Gives a way to run a hook, each time in a new component, in the scope of a user who has just signed in. */
export function asNewUser(userId: string): <Result>(useHook: () => Result) => Result {
  const scope = new UserScope(userId, {});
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

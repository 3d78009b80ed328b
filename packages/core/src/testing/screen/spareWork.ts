import React from 'react';

/**
 * In development, React takes a stack trace for each of the first 10,000 elements of every second, for its browser
 * tools. It has no option for that, so it is told that the count is always spent. Its warnings stay.
 */
export function skipOwnerStacks(): void {
  const shared: unknown = Reflect.get(
    React,
    '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE',
  );
  Object.defineProperty(shared ?? {}, 'recentlyCreatedOwnerStacks', {
    get: () => Infinity,
    set() {},
  });
}

/**
 * Emotion adds an element for each rule, and none applies here. jsdom would parse thousands of them, and walk past
 * them all in each search of the document.
 */
export function skipStyleSheets(): void {
  const { head } = document;
  head.insertBefore = <Added extends Node>(node: Added, before: Node | null): Added => {
    const isRule = node instanceof HTMLStyleElement && node.hasAttribute('data-emotion');
    if (!isRule) Node.prototype.insertBefore.call(head, node, before);
    return node;
  };
}

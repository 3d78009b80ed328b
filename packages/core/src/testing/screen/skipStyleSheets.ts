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

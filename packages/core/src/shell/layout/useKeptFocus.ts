import { useEffect } from 'react';

/** An element, and the ones like it on either side, which can no longer be found once it is removed. */
interface Place {
  element: HTMLElement;
  neighbours: HTMLElement[];
}

/** From an element out to the page's main part. */
function placesOf(element: HTMLElement): Place[] {
  const neighbours = [element.nextElementSibling, element.previousElementSibling].filter(
    (other): other is HTMLElement => other instanceof HTMLElement && other.tagName === element.tagName,
  );
  const outer = element.tagName === 'MAIN' ? null : element.parentElement;
  return [{ element, neighbours }, ...(outer ? placesOf(outer) : [])];
}

/** The element if it is still there, or else the row beside the one that went, or else what held it. */
function heirsOf(places: Place[]): HTMLElement[] {
  const kept = places.findIndex(({ element }) => element.isConnected);
  const gone = places[kept - 1];
  const rows = gone?.element.matches('tr, li, article') ? gone.neighbours : [];
  return [...rows, ...places.map(({ element }) => element)].filter(({ isConnected }) => isConnected);
}

function takesFocus(element: HTMLElement): boolean {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.dataset.keptFocus = '';
  }
  element.focus({ preventScroll: true });
  return document.activeElement !== document.body;
}

/** Keeps a keyboard user's place when what had the focus goes, such as a deleted row or the opener of a dialog. */
export function useKeptFocus(): void {
  useEffect(() => {
    let places: Place[] = [];
    let frame = 0;

    function restore(): void {
      // A dialog or a menu looks after its own focus.
      if (document.activeElement !== document.body || document.querySelector('[aria-hidden=true] main'))
        return;
      if (!heirsOf(places).some(takesFocus)) document.querySelector('main')?.focus({ preventScroll: true });
    }
    // A frame later, so that a screen which knows a better place goes first.
    const observer = new MutationObserver((changes) => {
      if (places.length === 0 || !changes.some(({ removedNodes }) => removedNodes.length > 0)) return;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(restore);
    });
    function remember({ target }: FocusEvent): void {
      if (target instanceof HTMLElement && target.closest('main')) places = placesOf(target);
    }
    const watch = (): void => observer.observe(document.body, { childList: true, subtree: true });
    function rest(): void {
      observer.disconnect();
      cancelAnimationFrame(frame);
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('focusin', remember, options);
    addEventListener('keydown', watch, options);
    addEventListener('pointerdown', rest, options);
    return () => {
      listening.abort();
      rest();
    };
  }, []);
}

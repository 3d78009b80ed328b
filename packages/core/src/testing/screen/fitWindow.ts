class IdleObserver {
  observe(): void {}
  unobserve(): void {}
  disconnect(): void {}
}

/** Everything is near the window. */
class ObserverOfAll extends IdleObserver {
  private readonly report: (entries: Partial<IntersectionObserverEntry>[]) => void;

  constructor(report: ObserverOfAll['report']) {
    super();
    this.report = report;
  }

  override observe(target?: Element): void {
    queueMicrotask(() => this.report([{ target, isIntersecting: true }]));
  }
}

function matches(query: string, width: number): boolean {
  const bounds = [...query.matchAll(/\((min|max)-width: ?([\d.]+)px\)/g)];
  if (bounds.length === 0) return /reduced-motion: ?reduce|hover: ?hover|pointer: ?fine/.test(query);
  return bounds.every(([, side, pixels]) =>
    side === 'min' ? width >= Number(pixels) : width <= Number(pixels),
  );
}

const IN_LINE = /^(a|b|bdi|code|em|i|img|kbd|label|mark|small|span|strong|sub|sup|svg|time)$/;

/**
 * Only an element's own `style` and `hidden` count. Matching every style sheet, as jsdom would for each element of each
 * query, takes longer than all the rest of a test.
 */
function ownStyle({ style, hidden, localName }: HTMLElement): CSSStyleDeclaration {
  const display = style.display || (hidden ? 'none' : IN_LINE.test(localName) ? 'inline' : 'block');
  const valueOf = (name: string): string => (name === 'display' ? display : style.getPropertyValue(name));
  return new Proxy(style, {
    get: (_style, name: string) => (name === 'getPropertyValue' ? valueOf : valueOf(name)),
  });
}

const nothing = (): void => undefined;

/** Gives jsdom, which lays nothing out, what screens ask of a window this wide. */
export function fitWindow(width: number): void {
  const members = {
    innerWidth: width,
    getComputedStyle: ownStyle,
    scrollTo: nothing,
    ResizeObserver: IdleObserver,
    IntersectionObserver: ObserverOfAll,
    requestIdleCallback: (wake: () => void) => setTimeout(wake),
    matchMedia: (media: string) =>
      Object.assign(new EventTarget(), {
        media,
        matches: matches(media, width),
        addListener: nothing,
        removeListener: nothing,
      }),
  };
  // A document's own window is not always the global object.
  for (const target of [globalThis, document.defaultView ?? {}]) Object.assign(target, members);
  Object.assign(Element.prototype, { scrollTo: nothing, scrollIntoView: nothing });
  // No font arrives, so a chart stays as it is before ECharts, which would need a canvas, draws it.
  Object.assign(document, { elementFromPoint: () => null, fonts: { load: () => new Promise(nothing) } });
  Object.defineProperty(HTMLElement.prototype, 'offsetWidth', { configurable: true, value: width });
}

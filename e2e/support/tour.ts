import type { Page } from '@playwright/test';
import { expectAccessible, withSettings } from './actions';

/** A light page that is passed through, so that one page is never taken for the next. */
const stopover = '/pages/errors/error-500';

interface Findings {
  /** Where the address led. */
  pathname: string;
  faults: string[];
  /** The app's addresses that the page links to. */
  links: string[];
}

/** Runs in the page. */
async function inspect([address, between]: string[]): Promise<Findings> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLAnchorElement>(selector)];
  // Widgets below the window wait until they are near, and the example of a skeleton is no sign of loading.
  const busy = () =>
    all(
      ':is(main, [role=dialog]) :is([aria-busy=true], .MuiSkeleton-root):not(section[aria-label=Example] > [lang] p *)',
    ).filter((part) => part.getBoundingClientRect().top < innerHeight);
  async function until(holds: () => boolean): Promise<boolean> {
    // For two frames in a row, since one load often starts another.
    for (let frames = 0, end = Date.now() + 15_000; frames < 2; frames = holds() ? frames + 1 : 0) {
      if (Date.now() > end) return false;
      await new Promise(requestAnimationFrame);
    }
    return true;
  }
  function go(to: string) {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }

  const atStopover = () => document.title === sessionStorage.getItem('stopover');
  const faults: string[] = [];
  go(between);
  if (!(await until(atStopover))) faults.push('the page before it could not be left');
  go(address);
  const hasLoaded = () =>
    atStopover() === (address === between) && all('h1').length > 0 && busy().length === 0;
  if (!(await until(hasLoaded))) faults.push('did not finish loading');

  const headings = all('h1').map(({ textContent }) => textContent);
  if (headings.length !== 1) faults.push(`has ${headings.length} h1: ${headings.join(', ')}`);
  if (
    /no such page|not found|could not be|went wrong/i.test(
      all('main :is(h1, [role=alert], [role=status])')
        .map(({ textContent }) => textContent)
        .join(),
    ) &&
    !/\/error|\/unknown\b/.test(address)
  )
    faults.push('shows a failure');

  // What repeats is checked once: a page that a redirect leads to, a sidebar, and each look of a text.
  const { axe, checked = new Set<string>() } = window as any;
  Object.assign(window, { checked });
  const isNew = (key: string) => !checked.has(key) && !!checked.add(key);
  async function check(include: Element[], exclude: Element[], options: object) {
    const results = await axe.run({ include, exclude }, options);
    for (const { id, nodes } of results.violations)
      faults.push(`${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    return results;
  }
  const grounds = new Map<Element | null, string>([[null, '']]);
  function groundOf(part: Element | null): string {
    if (!grounds.has(part)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(part!);
      const own = `${backgroundColor} ${backgroundImage} ${opacity};`;
      grounds.set(part, (own === 'rgba(0, 0, 0, 0) none 1;' ? '' : own) + groundOf(part!.parentElement));
    }
    return grounds.get(part)!;
  }
  function lookOf(part: Element) {
    const { color, font, textDecorationLine } = getComputedStyle(part);
    return [part.tagName, part.className, color, font, textDecorationLine, groundOf(part)].join();
  }
  const lookFor: Record<string, (part: Element) => string> = {
    'color-contrast': lookOf,
    'link-in-text-block': (link) => lookOf(link) + lookOf(link.parentElement!),
  };
  /** Parts of the looks of which none has passed the rule yet. */
  function unchecked(rule: string, parts: Element[], most = Infinity) {
    // Spread over the page, since neighbours are often beyond axe's judgement for the same reason.
    return [...Map.groupBy(parts, (part) => rule + lookFor[rule](part))].flatMap(([key, alike]) =>
      checked.has(key) ? [] : alike.filter((_part, at) => at % (Math.floor(alike.length / most) || 1) === 0),
    );
  }
  /** For the rules about colours axe maps out the whole page, so they run together, and only on new looks. */
  async function checkLooks(texts: Element[], links: Element[]) {
    const parts = new Set([
      ...unchecked('color-contrast', texts, 4),
      ...unchecked('link-in-text-block', links),
    ]);
    if (parts.size === 0) return;
    const options = { runOnly: Object.keys(lookFor), elementRef: true, selectors: false };
    for (const { id, nodes } of (await check([...parts], [], options)).passes)
      for (const { element } of nodes) checked.add(id + lookFor[id](element));
  }
  // An empty box has no text whose contrast axe could judge.
  const hasText = (part: Element) =>
    (part.matches('input, select, textarea') && !!(part as HTMLInputElement).value) ||
    [...part.childNodes].some((child) => child instanceof Text && /[\p{L}\d]/u.test(child.data));

  if (isNew(location.href + headings.join())) {
    const repeats = all('main section[aria-label]:has(> div ul a), main [data-token]').filter(
      (part) => !isNew(part.dataset.token ?? part.textContent),
    );
    await check(all('main, [role=dialog]'), repeats, {
      resultTypes: ['violations'],
      rules: {
        region: { enabled: false },
        'color-contrast': { enabled: false },
        'link-in-text-block': { enabled: false },
      },
    });
    const parts = all(':is(main, [role=dialog]) *').filter((part) => part.checkVisibility());
    await checkLooks(
      parts.filter(hasText),
      parts.filter(
        (part) => part.matches('a[href], [role=link]') && getComputedStyle(part).display.startsWith('inline'),
      ),
    );
  }
  const links = all('main a[href^="/"]').map(({ pathname }) => pathname);
  return { pathname: location.pathname, faults, links };
}

/** Checks the app's shell. Each visit then moves inside it, and adds what is wrong to `faults`. */
export async function startTour(page: Page) {
  async function load(address: string) {
    await page.goto(address);
    await page.locator('main h1').waitFor();
    // This also leaves axe in the page.
    await expectAccessible(page);
  }
  await load(stopover);
  // The menu is half of a page's elements, and each run of axe would read them all again.
  await page.setViewportSize({ width: 1280, height: 900 });
  await load(withSettings(stopover, { layout: { config: { navbar: { display: false } } } }));
  await page.evaluate(() => sessionStorage.setItem('stopover', document.title));

  const faults: string[] = [];
  let current = stopover;
  page.on(
    'console',
    (message) => message.type() === 'error' && faults.push(`${current} logs ${message.text()}`),
  );
  async function visit(address: string): Promise<Findings> {
    current = address;
    const findings = await page.evaluate(inspect, [address, stopover]);
    faults.push(...findings.faults.map((fault) => `${address} ${fault}`));
    return findings;
  }
  return { visit, faults };
}

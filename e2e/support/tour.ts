import type { Page } from '@playwright/test';
import { expectAccessible } from './actions';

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

  // What repeats from page to page is checked once: a sidebar, and each colour of highlighted code.
  const { axe, checked = new Set<string>() } = window as any;
  Object.assign(window, { checked });
  const exclude = all('main section[aria-label]:has(> div ul a), main [data-token]').filter((part) => {
    const key = part.dataset.token ?? part.textContent;
    return checked.has(key) || !checked.add(key);
  });
  const { violations } = await axe.run(
    { include: all('main, [role=dialog]'), exclude },
    {
      resultTypes: ['violations'],
      rules: { region: { enabled: false } },
    },
  );
  for (const { id, nodes } of violations) faults.push(`${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  const links = all('main a[href^="/"]').map(({ pathname }) => pathname);
  return { pathname: location.pathname, faults, links };
}

/** Loads the app once and checks its shell. Each visit then moves inside it, and adds what is wrong to `faults`. */
export async function startTour(page: Page) {
  await page.goto(stopover);
  await page.locator('main h1').waitFor();
  await page.evaluate(() => sessionStorage.setItem('stopover', document.title));
  // This also leaves axe in the page.
  await expectAccessible(page);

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

import { expect as base, type ExpectMatcherState, type Locator } from '@playwright/test';

/**
 * Playwright's own matchers describe the whole page at each try that fails, in case it is the last, which costs a tenth
 * of the page's time. `waitFor` is as strict and does not. A test that fails still gets that description, at its end.
 */
const inState = (wanted: 'visible' | 'hidden', opposite: 'visible' | 'hidden') =>
  async function (this: ExpectMatcherState, locator: Locator, { timeout = this.timeout } = {}) {
    const failure = await locator.waitFor({ state: this.isNot ? opposite : wanted, timeout }).catch(String);
    return { pass: !failure !== this.isNot, message: () => failure ?? '' };
  };

export const expect = base.extend({
  toBeVisible: inState('visible', 'hidden'),
  toBeHidden: inState('hidden', 'visible'),
});

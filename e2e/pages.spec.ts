import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll, phone, withSettings } from './support/actions';
import { expect, test } from './support/test';
import { withWorkshop } from './support/workshop';

test.use({ config: withWorkshop });

const heading = (page: Page) => page.getByRole('heading', { level: 1 });

for (const [look, settings, viewport] of [
  ['in the light theme', {}, undefined],
  ['in Arabic, dark, on a phone', { language: 'ar', theme: { main: 'defaultDark' } }, phone],
] as const) {
  test(`the pages are accessible ${look}`, async ({ page }) => {
    if (viewport) await page.setViewportSize(viewport);
    // The crawl sees these two in the light theme.
    const others = viewport ? ['pages/errors/error-500', 'auth/guest-role-example'] : [];
    for (const address of [...others, `${'long'.repeat(40)}/address`]) {
      await page.goto(withSettings(address, settings));
      await expect(heading(page)).toBeVisible();
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
    await page.getByRole('searchbox').fill(viewport ? 'مثال' : 'example');
    await expect(page.getByRole('search').getByRole('link')).toBeVisible();
    await expectAccessible(page);
  });
}

import {
  expectAccessible,
  expectNoSidewaysScroll,
  message,
  moveTo,
  phone,
  withSettings,
} from './support/actions';
import { signedInClient } from './support/apiClient';
import { startDashloom } from './support/cli';
import { addressField, bodyField, button, compose, draft, mailLink, mailRow, openView } from './support/mail';
import { startMailbox } from './support/mailbox';
import {
  answerAsStaff,
  article,
  badge,
  LAUNCH,
  leaveAndReturn,
  openInbox,
  RECEIPT,
  ROOM,
  sendToStaff,
  sortTheInbox,
  writeToStaff,
} from './support/mailDay';
import { serverConfig, test } from './support/server';
import { expect } from './support/test';
import { withOptions } from './support/workshop';

test('a draft on Mirage outlasts a reload, and is sent', { tag: '@journey' }, async ({ page, baseURL }) => {
  await openInbox(page, baseURL!, 'admin');
  await writeToStaff(page);
  await leaveAndReturn(page);
  await sendToStaff(page);
});

test.describe(() => {
  test.use({ expectedErrors: /status of 400/ });

  test("a day's mail on a server without SMTP, arriving live", async ({ page, browser, startServer }) => {
    test.slow();
    const { url } = await startServer(['--demo']);
    const staff = await browser.newPage();
    await openInbox(staff, url, 'staff');
    // Its periodic reload would hide a stream that does not work.
    await button(staff, 'Quick panel').click();
    await staff.getByLabel('Cloud sync').uncheck();
    await staff.keyboard.press('Escape');
    await openInbox(page, url, 'admin');
    await sortTheInbox(page);
    await writeToStaff(page);
    await sendToStaff(page);
    await expect(badge(staff)).toHaveText('Mail4');
    await expect(staff.getByRole('link', { name: 'Travel' })).toHaveCount(0);
    await answerAsStaff(staff);
    await staff.close();

    await openView(page, 'Inbox');
    await mailLink(page, 'Re: Proofs').click();
    await expect(article(page).locator('blockquote')).toHaveText('Urgent');
    await compose(page, 'ada@elsewhere.example', 'Outside');
    await button(page, 'Send').click();
    await expect(message(page, 'no mail server configured')).toBeVisible();
    await openView(page, 'Drafts');
    await expect(mailLink(page, 'Outside')).toBeVisible();
  });
});

test.describe(() => {
  // Chromium reports a handler as the sanitiser parses it, before it is removed.
  test.use({ expectedErrors: /inline event handler violates/ });

  test('outside mail goes over SMTP, and a retry reaches only who was refused', async ({ page, data }) => {
    const mailbox = await startMailbox();
    // Not the fixture's server, which must log no error: a refusal is one.
    const server = await startDashloom(
      ['serve', '--config', serverConfig, '--port', '0', '--data', data, '--demo'],
      mailbox.env,
    );
    try {
      mailbox.refused.add('bo@x.example');
      await openInbox(page, server.url, 'admin');
      await mailLink(page, LAUNCH).click();
      await page.getByRole('link', { name: 'Forward' }).click();
      await addressField(page).fill('ada@x.example, staff@example.com');
      await button(page, 'Bcc').click();
      await addressField(page, 'Bcc').fill('bo@x.example');
      await bodyField(page).click();
      await button(page, 'Link').click();
      await page.getByLabel('Link address').fill('https://x.example/plan');
      await button(page, 'Apply').click();
      await button(page, 'Send').click();
      await expect(message(page, 'Sending failed')).toContainText(/bo@x.example. was refused for good/);
      const first = await mailbox.next();
      expect(first).toMatchObject({
        recipients: ['ada@x.example'],
        from: { name: 'Amara Okafor', address: 'app@example.com' },
        replyTo: [{ address: 'admin@example.com' }],
        to: [{ address: 'ada@x.example' }, { address: 'staff@example.com' }],
        subject: `Fwd: ${LAUNCH}`,
        html: expect.stringMatching(/href="https:\/\/x.example\/plan".*<b>4% under<\/b>/s),
        attachments: [{ filename: 'budget.csv' }],
      });
      expect(JSON.stringify(first)).not.toContain('bo@x');

      await button(page, 'Back to the list').click();
      await message(page, 'has not reached everyone').getByRole('link').click();
      await mailRow(page, 'Not sent').getByRole('link').click();
      mailbox.refused.clear();
      await button(page, 'Send').click();
      await expect(message(page, 'Message sent')).toBeVisible();
      expect((await mailbox.next()).recipients).toEqual(['bo@x.example']);
      expect(
        (await (await signedInClient(server.url, 'staff')).get('mail-app/mails?q=Fwd')).body,
      ).toHaveLength(1);

      const html = `<p onclick="alert(1)">Offer</p><script>alert(1)</script><img alt="Logo" src="${server.url.replace(/:\d+/, ':9')}logo.png">`;
      const staff = await signedInClient(server.url, 'staff');
      await staff.post('mail-app/save-draft', {
        id: 'html',
        to: [{ name: '', email: 'admin@example.com' }],
        subject: '<i>Offer</i>',
        message: html,
      });
      await staff.post('mail-app/send-mail', { mailId: 'html' });
      await openView(page, 'Inbox');
      await mailLink(page, '<i>Offer</i>').click();
      await expect(article(page).getByRole('button', { name: 'Show images' })).toBeVisible();
      await expect(article(page).locator('script, [onclick], img')).toHaveCount(0);
    } finally {
      await page.close();
      await Promise.all([server.stop(), mailbox.close()]);
    }
  });
});

test('a draft follows another tab, and the palette and a link can start one', async ({ page, context }) => {
  await page.goto('apps/mail/inbox/new?to=ada@x.example&name=Ada');
  await expect(draft(page).getByLabel('Subject')).toBeFocused();
  await page.keyboard.type('Lunch');
  await expect(draft(page).getByRole('status')).toHaveText('Draft saved');
  const other = await context.newPage();
  await other.goto(page.url());
  await bodyField(other).fill('At noon?');
  await expect(bodyField(page)).toHaveText('At noon?');
  await button(page, 'Send').click();
  await expect(message(page, 'only its own accounts receive mail')).toBeVisible();
  await expect(article(other)).toContainText('Ada <ada@x.example>');

  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search' }).fill('compose');
  await page.getByRole('option', { name: 'Compose mail' }).click();
  await addressField(page).fill('nobody');
  await addressField(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: true });
  await addressField(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229, ctrlKey: true });
  await expect(addressField(page)).toHaveValue('nobody');
  await expect(page.getByRole('alert').filter({ hasText: 'nobody' })).toHaveCount(0);
  await button(page, 'Send').click();
  await expect(message(page, '“nobody” is not an e-mail address.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Discard the draft').click();
  await expect(message(page, 'moved to Trash')).toBeVisible();
  await expect(draft(page)).toHaveCount(0);
});

test.describe('in pages of two', () => {
  test.use({ config: withOptions });

  test('it turns pages by key, is readable in the dark, and fits a phone in Arabic', async ({ page }) => {
    await page.goto(withSettings('apps/mail/inbox', { theme: { main: 'defaultDark' } }));
    await mailLink(page, ROOM).click();
    await expect(article(page)).toContainText(ROOM);
    await page.keyboard.press('j');
    await expect(article(page)).toContainText(RECEIPT);
    await expect(mailLink(page, RECEIPT)).toHaveAttribute('aria-current');
    await expectAccessible(page);

    await page.setViewportSize(phone);
    await moveTo(page, '/apps/mail/label/nothing');
    await expect(page.getByText('It does not exist')).toBeVisible();
    await page.goto(withSettings('apps/mail/inbox', { language: 'ar' }));
    await page.getByRole('link', { name: LAUNCH }).click();
    await expect(page.getByRole('searchbox')).toBeHidden();
    await expect(article(page).getByText('<maren@fjordline.example>')).toHaveCSS('direction', 'ltr');
    await page.getByRole('link', { name: 'رد على الكل' }).click();
    await expect(page.getByRole('button', { name: 'Tomás Rivera' })).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

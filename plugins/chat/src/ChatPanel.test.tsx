import { testPlugin } from '@dashloom/core/testing';
import {
  all,
  click,
  eventually,
  expectAccessible,
  fill,
  find,
  press,
  textsOf,
} from '@dashloom/core/testing/screens';
import { within } from '@testing-library/dom';
import { it } from 'vitest';

const composer = (parent: HTMLElement) => within(parent).findByPlaceholderText('Type your message');

async function openBesidePanel() {
  const { guest } = await testPlugin(new URL('../plugin.json', import.meta.url));
  await guest.open('apps/chat/sample-kenji', {
    settings: { layout: { config: { rightSidePanel: { display: true } } } },
  });
  return { main: await find('main'), panel: await find('complementary', 'Team Chat') };
}

it('shares messages and drafts with the page', async () => {
  const { main, panel } = await openBesidePanel();
  await fill(await composer(main), 'Shared');
  await click('button', /^Kenji/, panel);
  await eventually(() => composer(panel)).toHaveValue('Shared');
  await fill(await composer(panel), 'From the panel');
  await press('{Enter}');
  await eventually(() => composer(panel)).toHaveValue('');
  for (const side of [panel, main]) {
    const log = await find('log', undefined, side);
    await eventually(() => textsOf(all('paragraph', undefined, log)).at(-1)).toBe('From the panel');
    await eventually(() => side.textContent).not.toMatch(/Sending…|Not sent/);
  }
  await expectAccessible(panel);
});

it('clears the selection when Escape or a click outside closes it', async () => {
  const { main, panel } = await openBesidePanel();
  for (const close of [() => press('{Escape}'), () => click('heading', 'Chat', main)]) {
    await click('button', /^Maren/, await find('group', undefined, panel));
    await eventually(() => composer(panel)).toHaveFocus();
    await close();
    await click('button', 'Expand the chat panel', panel);
    await eventually(() => panel).toHaveTextContent(/Team Chat.*Select a contact to start a conversation\./);
  }
});

import { fireEvent, waitFor } from '@testing-library/dom';
import '@testing-library/jest-dom/vitest';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { field, find, message } from './queries';

/** Clicks the element with this role and name, once it is there and enabled. */
export async function click(role: string, name?: string | RegExp, parent?: HTMLElement): Promise<void> {
  const element = await find(role, name, parent);
  await waitFor(() => expect(element).toBeEnabled());
  await userEvent.click(element);
}

/** Replaces a field's text at once, as pasting does. */
export async function fill(target: string | RegExp | HTMLElement, value: string): Promise<void> {
  const element = target instanceof HTMLElement ? target : await field(target);
  await userEvent.click(element);
  fireEvent.input(element, { target: { value } });
}

/** Types these keys, such as `Ada{Enter}`, wherever the focus is. */
export async function press(keys: string): Promise<void> {
  await userEvent.keyboard(keys);
}

/** Clicks beside the topmost dialog or menu. */
export async function clickOutside(): Promise<void> {
  const outside = [...document.querySelectorAll('.MuiDialog-container, .MuiBackdrop-root')].at(-1);
  if (!outside) throw new Error('No dialog or menu is open.');
  await userEvent.click(outside);
}

/** Points at a message, so that it stays however long the next steps take. */
export async function heldMessage(text: string | RegExp): Promise<HTMLElement> {
  const found = await message(text);
  await userEvent.hover(found);
  return found;
}

/** Fills in the login form and sends it. */
export async function submitLogin(name: string, password = name): Promise<void> {
  await fill('Username or email', name);
  await fill('Password', password);
  await click('button', 'Login');
}

/** Signs out through the user menu. */
export async function signOut(): Promise<void> {
  await click('button', /^User menu/);
  await click('menuitem', 'Logout');
  await find('button', 'User menu: Guest');
}

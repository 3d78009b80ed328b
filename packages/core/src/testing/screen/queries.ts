import { getConfig, screen, waitFor, within } from '@testing-library/dom';
import { expect } from 'vitest';

/** Waits for the one element with this role and name. */
export function find(role: string, name?: string | RegExp, parent = document.body): Promise<HTMLElement> {
  return within(parent).findByRole(role, { name });
}

/** The elements that have this role and name now. */
export function all(role: string, name?: string | RegExp, parent = document.body): HTMLElement[] {
  return within(parent).queryAllByRole(role, { name });
}

/** Waits for the one field with this label, with or without the star of a required field. */
export function field(label: string | RegExp): Promise<HTMLElement> {
  const fits = (text: string | null): boolean => {
    const plain = text?.replace('*', '').trim() ?? '';
    return typeof label === 'string' ? plain === label : label.test(plain);
  };
  return waitFor(() => {
    const controls = [...document.querySelectorAll<HTMLElement>('input, textarea, select')];
    // jsdom is slow to find a control's labels, so this starts from them.
    const labelled = [...document.querySelectorAll('label')]
      .filter(({ textContent }) => fits(textContent))
      .map(({ control }) => control);
    const found = controls.filter((one) => labelled.includes(one) || fits(one.getAttribute('aria-label')));
    if (found.length !== 1) throw new Error(`${found.length} fields have the label ${label}.`);
    return found[0] as HTMLElement;
  });
}

/** Waits for the table's row that holds this link. */
export async function rowOf(name: string): Promise<HTMLElement> {
  // By its tag, since a resource's table has the role of a grid.
  const table = await waitFor(() => {
    const found = document.querySelector('table');
    if (!found) throw new Error('The page has no table.');
    return found;
  });
  return (await find('link', name, table)).closest('tr') as HTMLElement;
}

/** Waits for a message that says this. */
export function message(text: string | RegExp): Promise<HTMLElement> {
  return waitFor(() => {
    const found = screen
      .getAllByRole('alert', { hidden: true })
      .find(({ textContent }) => textContent.match(text));
    if (!found) throw new Error(`No message says ${text}.`);
    return found;
  });
}

/** Waits for the shell's main menu. */
export function mainMenu(): Promise<HTMLElement> {
  return find('navigation', 'Main menu');
}

/** The text of each element. */
export function textsOf(elements: HTMLElement[]): string[] {
  return elements.map(({ textContent }) => textContent);
}

/** The page's path, query and fragment. */
export function address(): string {
  return decodeURI(location.pathname + location.search + location.hash);
}

/** Retries a reading until the matcher holds. */
export function eventually<Value>(read: () => Value): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: getConfig().asyncUtilTimeout, interval: 25 });
}

/** The page's own splash screen, which is there before any script has run. */
const splash = document.getElementById('splash') as HTMLElement;

export function showSplash(isShown: boolean): void {
  splash.style.display = isShown ? '' : 'none';
}

/** For when not even the texts could be loaded, which is why this one is not translated. */
export function showStartFailure(): void {
  const retry = Object.assign(document.createElement('button'), {
    textContent: 'Try again',
    onclick: () => location.reload(),
  });
  splash.replaceChildren('The app could not be loaded. Check your connection.', retry);
  splash.role = 'alert';
}

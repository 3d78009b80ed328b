/** The page's own splash screen, which is there before any script has run. */
const splash = document.getElementById('splash') as HTMLElement;

export function showSplash(isShown: boolean): void {
  splash.style.display = isShown ? '' : 'none';
}

/** The page's boot script shows the failure. */
export function showStartFailure(): void {
  splash.dispatchEvent(new Event('error'));
}

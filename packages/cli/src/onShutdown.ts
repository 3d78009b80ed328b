/** npm passes on the Ctrl+C that the terminal has sent already, so a second signal must not cut the work short. */
export function onShutdown(close: () => Promise<unknown>): void {
  let closing: Promise<void> | undefined;
  function shutDown(): void {
    closing ??= close().then(
      () => process.exit(0),
      (error: unknown) => {
        console.error((error as Error).message);
        process.exit(1);
      },
    );
  }
  process.on('SIGINT', shutDown).on('SIGTERM', shutDown);
}

/** The address without its password and its parameters, which may hold one. A faulty address is never repeated. */
export function addressLabel(url: string): string {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  // An "@" after the host means that a character of the password was taken for the host's end.
  if (
    !address ||
    !/^postgres(ql)?:\/\//i.test(url) ||
    (address.pathname + address.search + address.hash).includes('@')
  ) {
    throw new Error(
      'The database URL is not valid. Write it as postgres://user:password@host:5432/database, with any of @ / ? # in the password percent-encoded.',
    );
  }
  return `${address.protocol}//${address.username && `${address.username}@`}${address.host}${address.pathname}`;
}

/** What a sign-in is told under `error.code`, where the account has a second factor. */
export const codeRefusals = {
  missing: 'Enter your code',
  wrong: 'Check your code',
  used: 'This code has been used',
};

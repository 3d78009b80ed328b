import type { TFunction } from 'i18next';

export interface CredentialField {
  name: string;
  /** The key of its label. */
  label: string;
  type?: 'email' | 'password';
  autoComplete: string;
  /** The key of the text beneath it. */
  hint?: string;
  autoFocus?: boolean;
  minLength?: number;
  /** The field that it must equal. It is not sent. */
  repeats?: string;
  /** Other names under which a provider reports its errors. */
  aliases?: string[];
}

const MIN_LENGTH = 4;

export const loginFields: CredentialField[] = [
  {
    name: 'email',
    label: 'auth.usernameOrEmail',
    autoComplete: 'username',
    minLength: MIN_LENGTH,
    aliases: ['username'],
  },
  {
    name: 'password',
    label: 'auth.password',
    type: 'password',
    autoComplete: 'current-password',
    minLength: MIN_LENGTH,
  },
];

export const emailField: CredentialField = {
  name: 'email',
  label: 'auth.email',
  type: 'email',
  autoComplete: 'email',
};

export const currentPasswordField: CredentialField = {
  name: 'currentPassword',
  label: 'auth.currentPassword',
  type: 'password',
  autoComplete: 'current-password',
};

export const codeField: CredentialField = {
  name: 'code',
  label: 'auth.code',
  hint: 'auth.codeHint',
  autoComplete: 'one-time-code',
  autoFocus: true,
};

export function newPasswordFields(minLength = MIN_LENGTH, label = 'auth.password'): CredentialField[] {
  const common = { type: 'password', autoComplete: 'new-password' } as const;
  return [
    { ...common, name: 'password', label, minLength },
    { ...common, name: 'passwordConfirm', label: 'auth.confirmPassword', repeats: 'password' },
  ];
}

export function registerFields(passwordLength?: number, nameLength = MIN_LENGTH): CredentialField[] {
  return [
    {
      name: 'displayName',
      label: 'auth.displayName',
      autoComplete: 'name',
      minLength: nameLength,
      aliases: ['username'],
    },
    emailField,
    ...newPasswordFields(passwordLength),
  ];
}

export function faultOf(
  t: TFunction,
  { name, type, minLength = 0, repeats }: CredentialField,
  values: Record<string, string>,
): string | undefined {
  const value = values[name] ?? '';
  if (!value) return t('validation.required');
  if (value.length < minLength) return t('auth.minLength', { limit: minLength });
  if (type === 'email' && !/^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(value)) return t('validation.email');
  return repeats && value !== values[repeats] ? t('auth.passwordsDiffer') : undefined;
}

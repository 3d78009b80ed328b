import { formats } from './validatorRuntime';

export const isEmail = (text: string): boolean => (formats.email as RegExp).test(text);

import { useTranslation } from 'react-i18next';
import { createFormats, type Formats } from './createFormats';

/** Dates, numbers and money in the current language. */
export function useFormats(): Formats {
  return createFormats(useTranslation().i18n.language);
}

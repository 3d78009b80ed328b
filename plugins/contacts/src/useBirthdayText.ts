import { useFormats } from '@dashloom/core';
import { asDate, hasYear, isBirthday } from './api/birthday';

/** Words a birthday, with its year if it has one. Anything else gives no text. */
export function useBirthdayText(): (birthday: string) => string {
  const formats = useFormats();
  return (birthday) =>
    isBirthday(birthday)
      ? formats.date(asDate(birthday), {
          day: 'numeric',
          month: 'long',
          year: hasYear(birthday) ? 'numeric' : undefined,
        })
      : '';
}

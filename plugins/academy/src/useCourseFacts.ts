import { useFormats } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import type { CourseSummary } from './api/generated';

/** A course's length and size in one line. */
export function useCourseFacts({ length, totalSteps }: CourseSummary): string {
  const { t } = useTranslation();
  const minutes = useFormats().number(length, { style: 'unit', unit: 'minute' });
  return `${minutes} · ${t('steps', { count: totalSteps })}`;
}

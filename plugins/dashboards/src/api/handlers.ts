export { analyticsWidgets } from './analytics/analyticsWidgets';
export { recordDays } from './analytics/recordDays';

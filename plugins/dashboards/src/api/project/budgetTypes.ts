import type { BudgetType } from '../generated';

export const budgetTypes: BudgetType[] = ['wireframing', 'design', 'coding', 'marketing', 'extra'];

export const statuses = ['Lead', 'Trial', 'Active', 'Paused', 'Overdue', 'Leaving', 'Former', 'Partner'];

export interface Customer {
  id: string;
  name: string;
  email: string;
  city: string;
  status: string;
  balance: number;
  joined: string;
}

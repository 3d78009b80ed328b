import type { ClientField } from '../../client/ClientApp';

export const isNumeric = ({ type }: ClientField): boolean => type === 'number' || type === 'money';

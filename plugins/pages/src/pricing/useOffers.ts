import { useFormats, useRouteAddress } from '@dashloom/core';
import { useTranslation } from 'react-i18next';
import { useOptions } from '../hooks';

export type Period = 'monthly' | 'yearly';

/** A plan, in the user's language and at one period's price. */
export interface Offer {
  name: string;
  price: string;
  per: string;
  features: string[];
  featured: boolean;
  url: string | undefined;
}

export function useOffers(period: Period): Offer[] {
  const { t } = useTranslation();
  const formats = useFormats();
  const { plans, currency } = useOptions();
  const register = useRouteAddress()('registerPage');
  const worded = (text: string): string => t(`pricing.texts.${text}`, { defaultValue: text });
  return plans.map((plan) => ({
    name: worded(plan.name),
    price: formats.money(plan[period], currency),
    per: t(`pricing.per.${period}`),
    features: plan.features.map(worded),
    featured: !!plan.featured,
    url: plan.url ?? register,
  }));
}

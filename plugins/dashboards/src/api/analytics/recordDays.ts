import { sum } from '../../sum';
import type { Handler } from '../generated';
import { monthOf, salesOf } from './measures';

export const recordDays: Handler<'recordDays'> = async ({ store, body }) => {
  for (const day of body.days) {
    const [earlier] = await store.day.find({ where: { date: day.date } });
    const dated = { ...day, id: day.date };
    await (earlier ? store.day.replace(earlier.id, dated) : store.day.insert(dated));

    const month = monthOf(day.date);
    const [total] = await store.month.find({ where: { month } });
    const sales = sum([total?.sales, salesOf(day), earlier && -salesOf(earlier)]);
    await (total ? store.month.update(total.id, { sales }) : store.month.insert({ month, sales }));
  }
};

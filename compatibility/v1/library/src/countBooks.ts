import type { CommandContext } from '@dashloom/core';

export default async function countBooks({ call, notify, t }: CommandContext): Promise<void> {
  const { count } = (await call('count')) as { count: number };
  notify({ message: `Counted ${t('count', { count })}`, variant: 'info' });
}

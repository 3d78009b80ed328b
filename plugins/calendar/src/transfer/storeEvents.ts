import type { ImportHandler } from '@dashloom/core/transfer';
import { findEvents, recordsOf } from '../api/calendars';
import type { Api, Event } from '../api/generated';
import { checked } from '../api/series/checked';
import type { PortableEvent } from './readEvent';

const keyOf = ({ uid, title, start, end, rule }: PortableEvent): string =>
  uid ??
  JSON.stringify([
    title.trim(),
    ...[start, end].map((moment) => Math.floor(Date.parse(moment) / 1000)),
    rule,
  ]);

const storeEvents: ImportHandler<Api, PortableEvent> = async ({ store }) => ({
  keyOf,
  storedKeys: (await findEvents(store, {})).map(keyOf),
  add: async (event, id) => recordsOf(store, event.calendar).insert(checked({ ...event, id } as Event)),
});

export default storeEvents;

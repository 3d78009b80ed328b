import { useInsertionEffect, useState } from 'react';
import { mapValues } from '../manifest/json';

type Handler = (...input: unknown[]) => unknown;

class Relays {
  readonly #byName: Record<string, Handler> = {};
  #props: object = {};

  follow(props: object): void {
    this.#props = props;
  }

  to(name: string): Handler {
    return (this.#byName[name] ??= (...input) =>
      (this.#props as Partial<Record<string, Handler>>)[name]?.(...input));
  }
}

/**
 * The props, with each event handler swapped for a lasting one that calls the latest. A memoised control then renders
 * only when its look changes, which matters since each of MUI's is ten components deep.
 */
export function useSteadyHandlers<Props extends object>(props: Props): Props {
  const [relays] = useState(() => new Relays());
  useInsertionEffect(() => relays.follow(props));
  return mapValues(props as Record<string, unknown>, (value, name) =>
    value && /^on[A-Z]/.test(name) ? relays.to(name) : value,
  ) as Props;
}

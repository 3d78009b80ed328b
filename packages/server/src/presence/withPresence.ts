import type { BackendApp } from '@dashloom/core/internal/server';
import { once } from 'es-toolkit/function/once';
import { mapValues } from 'es-toolkit/object/mapValues';
import type { PresenceTracker } from './PresenceTracker';

type PluginCode = Awaited<ReturnType<BackendApp['plugins'][string]['load']>>;

type Handler = PluginCode['handlers'][string];

function equip(code: PluginCode, tracker: PresenceTracker): PluginCode {
  const equipped = (handler: Handler): Handler =>
    handler &&
    ((context) =>
      handler({
        presence: { connectedAmong: (ids) => tracker.connectedAmong(ids, code.id, context.user.id) },
        ...context,
      }));
  return { ...code, handlers: mapValues(code.handlers, equipped) };
}

/** Gives every handler `presence`, which only a server has. */
export function withPresence(app: BackendApp, tracker: PresenceTracker): BackendApp {
  const plugins = mapValues(app.plugins, (plugin) => ({
    ...plugin,
    load: once(async () => equip(await plugin.load(), tracker)),
  }));
  return { ...app, plugins };
}

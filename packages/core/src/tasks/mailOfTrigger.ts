import { isUsable } from '../accounts/identify';
import { guest, toCaller } from '../accounts/people';
import { unlessMissing } from '../api/ApiError';
import type { Caller } from '../api/contract';
import type { MailMessage } from '../api/Mailer';
import { NO_MAIL_SERVER } from '../dispatch/attemptMail';
import { Call, type CallSurroundings } from '../dispatch/Call';
import { createMailer } from '../dispatch/createMailer';
import type { Post } from '../dispatch/Host';
import { isEmail } from '../manifest/isEmail';
import type { JsonObject } from '../manifest/json';
import { isPermitted } from '../manifest/permission';
import type { ResolvedTrigger } from '../manifest/ResolvedAutomation';
import { routeKey } from '../resources/definition/names';
import type { ResolvedResource } from '../resources/definition/ResolvedResource';
import { plainRow, type Row } from '../store/Driver';
import { readableRecord } from '../store/fieldRules';
import { mayUsePlugin } from '../store/notifications/readable';
import { contextOf } from '../store/readers';
import { isPrivate } from '../store/rules';
import { mayReach } from '../store/scope';
import { modelOf, type StoreContext, type Write } from '../store/StoreContext';
import { recipientsOf } from '../store/tasks/recipients';
import type { StoredTask } from '../store/tasks/StoredTask';
import { causerOf } from './causerOf';
import type { Ending } from './Ending';
import { fieldText } from './fieldText';

type Template = NonNullable<ResolvedTrigger['mail']>;

interface Subject {
  call: Call;
  context: StoreContext;
  model: string;
  row: Row;
  resources: ResolvedResource[];
}

/** One without a `user` is outside the app. */
interface Reader {
  address: string;
  user?: Caller;
  language?: string;
}

/** An account is told only of a record that it may read. */
async function readerOf(
  { call, context, model, row, resources }: Subject,
  to: string,
): Promise<Reader | undefined> {
  const id = isEmail(to) ? (await call.people.withEmail(to))?.id : to;
  if (id === undefined) return { address: to };
  const account = await unlessMissing((await call.coreStore()).account.get(id));
  if (!isUsable(call, account) || !account.email) return undefined;
  const user = toCaller(account);
  const own = contextOf(context, user);
  const mayRead =
    (resources.length === 0 || resources.some(({ permission }) => isPermitted(permission, user.role))) &&
    (await mayUsePlugin(call.surroundings.app, own)) &&
    (await mayReach(own, model, row));
  return mayRead
    ? { address: account.email, user, language: account.settings.language as string }
    : undefined;
}

async function write(post: Post, subject: Subject, template: Template, reader: Reader): Promise<MailMessage> {
  const { context, model, row, resources } = subject;
  const [resource] = resources;
  const { id: plugin } = context.plugin;
  const language = post.language(reader.language);
  const text = (key: string, values?: JsonObject): string => post.text(key, language, { plugin, values });
  // An outside address gets what every role may read.
  const own = contextOf(context, reader.user ?? guest);
  const record = readableRecord(own, model, row);
  const wording = { context: { ...own, isUnrestricted: !reader.user }, model, language, text };
  const values: JsonObject = {
    by: context.user?.name ?? post.title,
    link: (resource && post.link(plugin, routeKey(resource.key, 'detail'), { id: row.id })) ?? post.homeUrl(),
  };
  for (const name of modelOf(context, model).fields) {
    const field = resource?.fields.find((each) => each.name === name);
    values[name] = await fieldText(wording, field, record[name]);
  }
  return { to: [reader.address], subject: text(template.subject, values), text: text(template.text, values) };
}

/** Words a trigger's mail for each reader, and queues each as a mail of its own. */
export function mailOfTrigger(
  surroundings: CallSurroundings,
  task: StoredTask,
  model: string,
  template: Template,
): Promise<Ending> {
  const { post, app } = surroundings;
  const { before, after = before } = task.payload as Write;
  const data = after as JsonObject;
  return Call.run(surroundings, async (call): Promise<Ending> => {
    const user = await causerOf(call, task);
    const context = await call.preparedContext(task.plugin, user);
    const all = Object.values((await context.plugin.loadResources?.())?.resources ?? {});
    const row = plainRow(isPrivate(context, model) ? (task.by ?? '') : '', String(data.id as string), data);
    const subject = {
      call,
      context,
      model,
      row,
      resources: all.filter((resource) => resource.model === model),
    };
    const readers = new Map<string, Reader>();
    for (const to of await recipientsOf(context, template.to, data)) {
      const reader = await readerOf(subject, to);
      if (reader) readers.set(reader.address.toLowerCase(), reader);
    }
    if (!post)
      return app.backend.kind === 'mock'
        ? { shown: JSON.stringify({ to: [...readers.keys()] }, null, 2) }
        : { error: NO_MAIL_SERVER, isFinal: true };
    const messages: MailMessage[] = [];
    for (const reader of readers.values()) messages.push(await write(post, subject, template, reader));
    return {
      outbox: messages.map((message) => (next) => createMailer(next, task.plugin, user).send(message)),
    };
  });
}

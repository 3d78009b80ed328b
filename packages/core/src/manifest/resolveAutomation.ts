import { Cron } from 'croner';
import { checkFilter } from './checkFilters';
import type { JobEntry, TaskEntry, TriggerEntry } from './generated';
import { isEmail } from './isEmail';
import { mapValues } from './json';
import { within, type Place, type Report } from './Report';
import {
  checkOverrideKeys,
  declaredKeys,
  localRoles,
  roleGroup,
  type PluginInput,
  type Resolution,
} from './Resolution';
import type { ResolvedPlugin } from './resolved';
import type { Recipient, ResolvedJob, ResolvedTask, ResolvedTrigger } from './ResolvedAutomation';
import { USER } from './ResolvedModel';

const WEBHOOK_TIME_LIMIT = 10;
const MODULE_TIME_LIMIT = 300;

function resolveTask(report: Report, place: Place, entry: TaskEntry, kinds: string[]): ResolvedTask {
  const given = kinds.filter((kind) => kind in entry);
  if (given.length !== 1 && !report.has(place))
    report.add(place, `must have exactly one of: ${kinds.map((kind) => `"${kind}"`).join(', ')}.`);
  return {
    webhook: entry.webhook,
    module: report.file(within(place, 'module'), entry.module),
    timeLimit: entry.timeLimit ?? (entry.webhook ? WEBHOOK_TIME_LIMIT : MODULE_TIME_LIMIT),
  };
}

function scheduleFault({ cron, timeZone }: Pick<JobEntry, 'cron' | 'timeZone'>): string | undefined {
  try {
    // The library would take a date too, as one single run.
    if (cron.includes(':')) return 'must be a cron pattern, such as "0 7 * * 1-5".';
    return new Cron(cron, { timezone: timeZone }).nextRun() ? undefined : 'names a day that never comes.';
  } catch (error) {
    return `is not a valid cron pattern: ${(error as Error).message.replace('CronPattern: ', '')}`;
  }
}

function isTimeZone(timeZone: string | undefined): boolean {
  try {
    return !!new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    return false;
  }
}

/** Reports a pattern or a zone that cannot be used, at the place that `at` gives for its key. */
export function checkSchedule(
  report: Report,
  at: (key: 'cron' | 'timeZone') => Place,
  schedule: Pick<JobEntry, 'cron' | 'timeZone'>,
): void {
  if (!isTimeZone(schedule.timeZone))
    return report.add(at('timeZone'), 'is not a known time zone. Write one such as "Europe/Istanbul".');
  const fault = schedule.cron ? scheduleFault(schedule) : undefined;
  return fault ? report.add(at('cron'), fault) : undefined;
}

function resolveJob({ report }: Resolution, plugin: PluginInput, key: string, entry: JobEntry): ResolvedJob {
  const place = plugin.inManifest('jobs', key);
  const override = plugin.config.overrides?.jobs?.[key] ?? {};
  const { cron, timeZone } = { ...entry, ...override };
  const at = (name: string): Place =>
    name in override ? plugin.inConfig('overrides', 'jobs', key, name) : within(place, name);
  checkSchedule(report, at, { cron, timeZone });
  return { ...resolveTask(report, place, entry, ['module']), cron, timeZone };
}

function resolveRecipients(
  resolution: Resolution,
  plugin: PluginInput,
  place: Place,
  written: string | string[],
  fields: string[],
): Recipient[] {
  const { report } = resolution;
  return [written ?? []].flat().map((text, index): Recipient => {
    const at = Array.isArray(written) ? within(place, 'to', index) : within(place, 'to');
    const [, field] = /^\{(.*)\}$/.exec(text) ?? [];
    if (text === USER) return { isWriter: true };
    if (field !== undefined) {
      if (!fields.includes(field)) report.unknown(at, field, 'field', fields);
      return { field };
    }
    if (!text.includes('@')) return { permission: roleGroup(resolution, text, at, localRoles(plugin)) };
    if (place.path.at(-1) === 'notify')
      report.add(
        at,
        'is an address, and only accounts have a bell. Name a role group or a {field}, or use "mail".',
      );
    else if (!isEmail(text)) report.add(at, 'is not an email address.');
    return { address: text };
  });
}

function resolveTrigger(
  resolution: Resolution,
  plugin: PluginInput,
  plugins: Record<string, ResolvedPlugin>,
  key: string,
  entry: TriggerEntry,
): ResolvedTrigger {
  const { report } = resolution;
  const place = plugin.inManifest('triggers', key);
  const { model, on = ['create', 'update'], when, fields, mail, notify } = entry;
  const resolved = plugins[plugin.id]?.models[model];
  const known = resolved?.fields ?? [];
  const models = declaredKeys(plugin, 'models');
  if (model && !models.includes(model)) report.unknown(within(place, 'model'), model, 'model', models);
  if (resolved) {
    resolved.hasTriggers = true;
    checkFilter({ report, plugins, plugin: plugin.id, model }, within(place, 'when'), { ...when });
    fields?.forEach((field, index) => {
      if (!known.includes(field)) report.unknown(within(place, 'fields', index), field, 'field', known);
    });
  }
  if (fields && !entry.webhook)
    report.add(within(place, 'fields'), 'only applies to a "webhook". Remove it.');
  if (notify && on.includes('remove'))
    report.add(
      within(place, 'on'),
      'has "remove", and a notification shows only while its record is there. Use "mail".',
    );
  const recipients = (kind: string, to: string | string[]): Recipient[] =>
    resolved ? resolveRecipients(resolution, plugin, within(place, kind), to, known) : [];
  return {
    ...resolveTask(report, place, entry, ['webhook', 'mail', 'notify', 'module']),
    model,
    on,
    when,
    fields,
    mail: mail && { ...mail, to: recipients('mail', mail.to) },
    notify: notify && { ...notify, to: recipients('notify', notify.to) },
  };
}

/** A plugin's tasks, and those of its triggers and jobs that the config has not turned off. It needs the models' links. */
export function resolveAutomation(
  resolution: Resolution,
  plugin: PluginInput,
  plugins: Record<string, ResolvedPlugin>,
): ResolvedPlugin['automation'] {
  const { tasks, triggers, jobs } = plugin.manifest;
  function enabled<Entry>(
    kind: 'triggers' | 'jobs',
    entries: Record<string, Entry> = {},
  ): Record<string, Entry> {
    checkOverrideKeys(resolution, plugin, kind.slice(0, -1), kind);
    const overrides = plugin.config.overrides?.[kind];
    return Object.fromEntries(Object.entries(entries).filter(([key]) => overrides?.[key]?.enabled !== false));
  }
  const scheduled = enabled('jobs', jobs);
  // Code may still enqueue a job that the config has taken off the clock.
  const unscheduled = Object.fromEntries(Object.entries(jobs ?? {}).filter(([key]) => !(key in scheduled)));
  const automation = {
    task: {
      ...mapValues(unscheduled, (entry, key) =>
        resolveTask(resolution.report, plugin.inManifest('jobs', key), entry, ['module']),
      ),
      ...mapValues(tasks ?? {}, (entry, key) =>
        resolveTask(resolution.report, plugin.inManifest('tasks', key), entry, ['webhook', 'module']),
      ),
    },
    trigger: mapValues(enabled('triggers', triggers), (entry, key) =>
      resolveTrigger(resolution, plugin, plugins, key, entry),
    ),
    job: mapValues(scheduled, (entry, key) => resolveJob(resolution, plugin, key, entry)),
  };
  return (tasks ?? triggers ?? jobs) && automation;
}

import { expect, it } from 'vitest';
import { problemsOf } from './resolveTestApp';

const models = { deal: { scope: 'shared', schema: { properties: { stage: { enum: ['open', 'won'] } } } } };
const webhook = { urlFrom: 'URL', secretFrom: 'SECRET' };
const trigger = (entry) => ({ triggers: { won: { model: 'deal', ...entry } } });
const job = (entry) => ({ jobs: { daily: { cron: '0 7 * * *', module: './job.ts', ...entry } } });
const mail = (to) => trigger({ mail: { to, subject: 'Won', text: 'Won' } });

it.each([
  [trigger({}), /exactly one of/],
  [trigger({ webhook, module: './won.ts' }), /exactly one of/],
  [trigger({ webhook, model: 'deals' }), /"deals".*"deal"/],
  [trigger({ webhook, when: { stage: 'wonn' } }), /"wonn".*"won"/],
  [trigger({ webhook, fields: ['stag'] }), /"stag".*"stage"/],
  [trigger({ webhook: { ...webhook, urlFrom: 'https://example.org' } }), /name of an environment variable/],
  [trigger({ on: ['remove'], notify: { to: 'admin', text: 'Gone' } }), /only while its record is there/],
  [trigger({ notify: { to: 'a@example.org', text: 'Won' } }), /only accounts have a bell/],
  [mail('{owner}'), /"owner".*field/],
  [mail(['admins']), /"admins".*"admin"/],
  [mail('a@b@c'), /not an email address/],
  [job({ cron: '61 * * * *' }), /minute: 61/],
  [job({ cron: '0 0 30 2 *' }), /never comes/],
  [job({ timeZone: 'Mars/Base' }), /not a known time zone/],
])('names what is wrong with %j', (entries, problem) => {
  expect(problemsOf({ crm: { models, ...entries } })).toEqual([expect.stringMatching(problem)]);
});

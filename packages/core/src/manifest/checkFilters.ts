import { shapeOf, type FieldShape } from '../resources/fields/FieldShape';
import { periodNames, type Period } from '../api/periods';
import { daysFromToday, whereOperators } from '../resources/definition/where';
import { propertiesOf } from './dataSchemas';
import { isObject, valueAt, type JsonObject } from './json';
import { within, type Place, type Report } from './Report';
import type { PluginInput } from './Resolution';
import type { ResolvedPlugin } from './resolved';
import { TODAY, USER } from './ResolvedModel';

// A slip in a rule would quietly admit everyone or nobody, so every name and value in one is checked.

const ruleOperators = whereOperators.filter((name) => name !== 'during' && name !== 'matches');

interface Subject {
  report: Report;
  plugins: Record<string, ResolvedPlugin>;
  plugin: string;
  model: string;
  /** It is a view's, a widget's or an action's, and may also name periods and days from today. */
  isQuery?: boolean;
  /** A form tests it, and has no other record at hand. */
  isLocal?: boolean;
}

function checkOperand(
  { report, isQuery }: Subject,
  place: Place,
  operand: unknown,
  shape?: FieldShape,
): void {
  if (operand === null || operand === USER || operand === TODAY) return;
  if (isQuery && daysFromToday(operand) !== undefined) return;
  const types = shape?.types.map((type) => (type === 'integer' ? 'number' : type)) ?? [];
  if (typeof operand === 'object') report.add(place, 'must be a text, a number, true, false or null.');
  else if (typeof operand === 'string' && /^\$[a-z]/i.test(operand))
    report.unknown(place, operand, 'variable', [USER, TODAY]);
  else if (shape?.values && !shape.values.includes(operand as string))
    report.unknown(place, JSON.stringify(operand).replace(/^"|"$/g, ''), 'value', shape.values.map(String));
  else if (types.length > 0 && !types.includes(typeof operand))
    report.add(place, `is a ${typeof operand}, and the field holds a ${types.join(' or ')}.`);
}

function checkComparison(subject: Subject, place: Place, written: unknown, shape?: FieldShape): void {
  const { report } = subject;
  const operators = subject.isQuery ? whereOperators : ruleOperators;
  const parts = isObject(written) ? Object.entries(written) : [[undefined, written] as const];
  if (parts.length === 0) report.add(place, `is empty. Give it a value, or one of: ${operators.join(', ')}.`);
  for (const [operator, operand] of parts) {
    const at = operator ? within(place, operator) : place;
    if (operator && !operators.includes(operator)) report.unknown(at, operator, 'comparison', operators);
    else if (operator === 'null' || operator === 'empty') {
      if (typeof operand !== 'boolean') report.add(at, 'must be true or false.');
    } else if (operator === 'during') {
      if (!String(shape?.schema.format).startsWith('date')) report.add(at, 'only applies to a date.');
      else if (!periodNames.includes(operand as Period))
        report.unknown(at, String(operand), 'period', periodNames);
    } else if (operator === 'contains') checkOperand(subject, at, operand, shape?.items);
    else if (shape?.items && operand !== null)
      report.add(at, 'compares a list with one value. Use "contains".');
    else if (operand === USER && /^[gl]t/.test(operator ?? ''))
      report.add(at, `cannot be "${USER}", which is only equal to a value or not.`);
    else if (operator !== 'in') checkOperand(subject, at, operand, shape);
    else if (!Array.isArray(operand)) report.add(at, 'must be a list.');
    else operand.forEach((item, index) => checkOperand(subject, within(at, index), item, shape));
  }
}

function checkPath(
  subject: Subject,
  place: Place,
  path: string,
  written: unknown,
  isBeyondLink = false,
): void {
  const { report, plugins, plugin, model } = subject;
  const {
    fields = [],
    links = [],
    parent,
    dormantLinks = [],
    matchedFields = [],
  } = plugins[plugin]?.models[model] ?? {};
  const [name = '', ...rest] = path.split('.');
  if (!fields.includes(name)) return report.unknown(place, name, `field of "${model}"`, fields);
  const link =
    links.find(({ field }) => field === name) ??
    (parent?.field === name ? { plugin, model: parent.model, many: false } : undefined);
  if (rest.length > 0 && subject.isLocal && (link || dormantLinks.includes(name)))
    return report.add(place, 'goes through a reference, and "showWhen" sees only the record\'s own fields.');
  if (rest.length > 0 && dormantLinks.includes(name)) return undefined;
  if (rest.length > 0 && link) {
    if (isBeyondLink)
      return report.add(
        place,
        `goes through two references, and a ${subject.isQuery ? 'filter' : 'rule'} may go through one.`,
      );
    if (link.many) return report.add(place, 'goes through a list of references. Use a single one.');
    return checkPath(
      { ...subject, plugin: link.plugin, model: link.model },
      place,
      rest.join('.'),
      written,
      true,
    );
  }
  const schema = plugins[plugin]?.schemas[model] ?? {};
  let shape = shapeOf(propertiesOf(schema)[name], schema);
  for (const key of rest) {
    if (shape.types.length > 0 && !shape.types.includes('object'))
      return report.add(place, `goes through "${name}", which is neither a reference nor an object.`);
    shape = shapeOf(propertiesOf(shape.schema)[key], schema);
  }
  if (subject.isQuery && isBeyondLink && shape.schema.format === 'date-time')
    return report.add(place, "is another record's date-time, which cannot be read in the user's time zone.");
  if (subject.isQuery && isObject(written) && 'matches' in written && !matchedFields.includes(path))
    return report.add(within(place, 'matches'), 'only applies to a text field.');
  return checkComparison(subject, place, written, shape);
}

export function checkFilter(subject: Subject, place: Place, filter: JsonObject): void {
  for (const [key, value] of Object.entries(filter)) {
    const at = within(place, key);
    if (key !== '$and' && key !== '$or') checkPath(subject, at, key, value);
    else if (Array.isArray(value) && value.every(isObject))
      value.forEach((inner, index) => checkFilter(subject, within(at, index), inner));
    else subject.report.add(at, 'must be a list of filters.');
  }
}

/** The keys of a resource whose entries hold a filter, each with that filter's key. */
const queryKeys = {
  views: 'where',
  widgets: 'where',
  actions: 'when',
  fields: 'showWhen',
  sections: 'showWhen',
};

function checkQueries(report: Report, input: PluginInput, plugins: Subject['plugins']): void {
  for (const { resource, place } of input.derived) {
    const subject = { report, plugins, plugin: input.id, model: resource.model, isQuery: true };
    for (const [part, key] of Object.entries(queryKeys)) {
      const entries = valueAt(input.manifest.resources, [resource.key, part]) ?? {};
      for (const [name, entry] of Object.entries(entries as Record<string, JsonObject>))
        checkFilter({ ...subject, isLocal: key === 'showWhen' }, within(place, part, name, key), {
          ...(entry[key] as JsonObject),
        });
    }
  }
}

export function checkFilters(report: Report, input: PluginInput, plugins: Subject['plugins']): void {
  checkQueries(report, input, plugins);
  for (const [model, { rules: { fields: _fields, ...lists } = {} }] of Object.entries(
    input.manifest.models ?? {},
  )) {
    if (!plugins[input.id]?.models[model]) continue;
    for (const [operation, grants] of Object.entries<{ where?: object; check?: object }[]>(lists)) {
      grants.forEach((grant, index) => {
        for (const key of ['where', 'check'] as const) {
          const place = input.inManifest('models', model, 'rules', operation, index, key);
          checkFilter({ report, plugins, plugin: input.id, model }, place, { ...grant[key] });
        }
      });
    }
  }
}

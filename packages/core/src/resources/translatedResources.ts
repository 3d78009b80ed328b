import type { TFunction } from 'i18next';
import type { ClientResource } from '../client/ClientApp';
import { mapValues } from '../manifest/json';

type Resources = Record<string, ClientResource>;

/** Every cell of a list asks, so each plugin's answer is kept until the language changes. */
const latest = new WeakMap<Resources, { language: string; translated: Resources }>();

export function translatedResources(resources: Resources, language: string, t: TFunction): Resources {
  const kept = latest.get(resources);
  if (kept?.language === language) return kept.translated;
  const text = (key: string): string => t(key, { lng: language, defaultValue: key });
  const translated = mapValues(resources, (resource) => ({
    ...resource,
    title: text(resource.title),
    recordTitle: text(resource.recordTitle),
    fields: resource.fields.map((field) => ({
      ...field,
      title: text(field.title),
      hint: field.hint && text(field.hint),
      options: field.options?.map(({ value, title }) => ({ value, title: title && text(title) })),
    })),
    widgets: mapValues(resource.widgets, (widget) => ({
      ...widget,
      title: widget.title && text(widget.title),
    })),
  }));
  latest.set(resources, { language, translated });
  return translated;
}

import { useField } from '@dashloom/core';
import { newId } from '@dashloom/core/api';
import { useId } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Note } from '../api/generated';

type Item = Note['checklist'][number];

export interface Checklist {
  items: Item[];
  /** The element id of an item's text box. */
  inputId: (id: string) => string;
  insert: (index: number) => void;
  change: (index: number, changes: Partial<Item>) => void;
  remove: (index: number) => void;
}

const asText = (items: Item[]): string =>
  items.map(({ checked, text }) => `${checked ? '☑' : '☐'} ${text}`).join('\n');

/** The form's checklist. Adding and removing move the focus at once, so that the next key lands in the right item. */
export function useChecklist(): Checklist {
  const { t } = useTranslation();
  const prefix = useId();
  const { value, setValue } = useField<Item[]>({ name: 'checklist', label: t('fields.checklist') }, asText);
  const items = value ?? [];
  const inputId = (id: string): string => prefix + id;

  function show(next: Item[], focused: Item | undefined): void {
    flushSync(() => setValue(next));
    const input = document.getElementById(inputId(focused?.id ?? ''));
    if (!(input instanceof HTMLTextAreaElement)) return;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  }

  return {
    items,
    inputId,
    insert(index) {
      const item = { id: newId(6), checked: false, text: '' };
      show(items.toSpliced(index, 0, item), item);
    },
    change: (index, changes) =>
      setValue(items.map((item, place) => (place === index ? { ...item, ...changes } : item))),
    remove: (index) => show(items.toSpliced(index, 1), items[index - 1] ?? items[index + 1]),
  };
}

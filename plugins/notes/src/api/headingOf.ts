import type { NoteDraft } from './generated';

/** What a note is called where only one line fits. */
export function headingOf({ title = '', description = '', checklist = [] }: NoteDraft): string {
  if (title.trim()) return title.trim();
  const lines = [...description.split('\n'), ...checklist.map(({ text }) => text)];
  const first = lines.map((line) => line.trim()).find(Boolean) ?? '';
  return first.replace(/^(.{80}).+/su, '$1…');
}

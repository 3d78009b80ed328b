import { slugOf } from '@dashloom/core/api';
import type { Seed } from './generated';
import { recordProgress } from './progress';
import { compose } from './samples/compose';
import { containers } from './samples/containers';
import { cssGrid } from './samples/cssGrid';
import { firestore } from './samples/firestore';
import { forms } from './samples/forms';
import { httpCaching } from './samples/httpCaching';

const WEEK = 7 * 86_400_000;

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function toHtml(text: string, code: string | undefined): string {
  const paragraphs = escaped(text)
    .replace(/`([^`]+)`/g, '<code>$1</code>')
    .split('\n\n');
  return (
    paragraphs.map((paragraph) => `<p>${paragraph}</p>`).join('') +
    (code ? `<pre><code>${escaped(code)}</code></pre>` : '')
  );
}

export const samples: Seed = {
  async once({ store, now }) {
    for (const [index, { steps, ...course }] of [
      cssGrid,
      forms,
      firestore,
      containers,
      httpCaching,
      compose,
    ].entries()) {
      await store.course.insert({
        ...course,
        slug: slugOf(course.title),
        updated: new Date(now.getTime() - (index + 1) * WEEK).toISOString(),
        steps: steps.map(([title, text, code], place) => ({
          id: `${place + 1}`,
          title,
          content: toHtml(text, code),
        })),
      });
    }
  },
  async perUser({ store }) {
    const places = new Map([
      [cssGrid.id, 4],
      [httpCaching.id, 11],
    ]);
    // An admin may have shortened or deleted these before this user's first visit.
    for (const course of await store.course.find({ where: { id: { in: [...places.keys()] } } })) {
      const activeStep = Math.min(places.get(course.id) ?? 0, course.steps.length);
      await recordProgress(store, course, { activeStep, completed: activeStep === course.steps.length });
    }
  },
};

import { htmlToText } from '@dashloom/core/api';
import type { Handler } from './generated';

const MOST_FEATURED = 5;

export const faq: Handler<'faq'> = ({ store, query }) =>
  store.faq.find({ search: query.q, sort: '$created' });
export const addFaq: Handler<'addFaq'> = ({ store, body }) => store.faq.insert(body);
export const removeFaq: Handler<'removeFaq'> = async ({ store, body }) => {
  await store.faq.remove(body.id);
};

/** A category lasts as long as an article names it. */
export const knowledgeBase: Handler<'knowledgeBase'> = async ({ store }) => {
  const all = await store.article.find({ sort: '$created' });
  return [...new Set(all.map(({ category }) => category))].map((category) => {
    const own = all.filter((candidate) => candidate.category === category);
    return {
      id: category,
      title: category,
      path: '/pages/knowledge-base',
      articlesCount: own.length,
      featuredArticles: own
        .toSorted((a, b) => Number(b.featured) - Number(a.featured))
        .slice(0, MOST_FEATURED)
        .map(({ id, title, content }) => ({ id, title, content })),
    };
  });
};

export const articles: Handler<'articles'> = ({ store, query }) =>
  store.article.page(query, { where: { category: query.category }, sort: '$created' });
export const article: Handler<'article'> = ({ store, query }) => store.article.get(query.id);
export const addArticle: Handler<'addArticle'> = ({ store, body }) =>
  store.article.insert({ ...body, text: htmlToText(body.content) });
export const removeArticle: Handler<'removeArticle'> = async ({ store, body }) => {
  await store.article.remove(body.id);
};

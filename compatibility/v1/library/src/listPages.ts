import type { ListPages } from '@dashloom/core';

const listPages: ListPages = ({ t }) => [
  { title: 'Austen shelf', section: t('title'), route: 'books', params: { id: 'emma' } },
];

export default listPages;

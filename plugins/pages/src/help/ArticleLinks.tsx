import { Icon, useAddressParams } from '@dashloom/core';
import { List, ListItem, ListItemButton } from '@mui/material';
import articleIcon from 'dashloom:icon/article';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { HelpArticle } from '../api/generated';

export function ArticleLinks({ articles }: { articles: HelpArticle[] }): ReactElement {
  const [params] = useAddressParams();
  return (
    <List disablePadding sx={{ mx: -1 }}>
      {articles.map(({ id, title }) => (
        <ListItem key={id} disablePadding>
          <ListItemButton
            component={Link}
            to={`?${new URLSearchParams({ ...Object.fromEntries(params), article: id })}`}
            sx={{ gap: 1.5, px: 1 }}
          >
            <Icon icon={articleIcon} color="action" fontSize="small" />
            <bdi>{title}</bdi>
          </ListItemButton>
        </ListItem>
      ))}
    </List>
  );
}

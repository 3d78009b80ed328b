import { Icon, isComposing, visuallyHidden } from '@dashloom/core';
import { Card, ListItemButton, OutlinedInput, Stack, Typography } from '@mui/material';
import search from 'dashloom:icon/search';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { useMatchingPages } from './useMatchingPages';

const MOST_SHOWN = 6;

/** A search over the menu's pages. Enter opens the first match. */
export function PageFinder(): ReactElement {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [query, setQuery] = useState('');
  const pages = useMatchingPages(query);
  const [first] = pages;
  const outcome = first ? t('notFound.count', { count: pages.length }) : t('notFound.noMatch');

  function openFirst(event: SyntheticEvent): void {
    event.preventDefault();
    if (first) void navigate(first.url);
  }

  return (
    <Stack component="form" role="search" onSubmit={openFirst} sx={{ width: '100%', gap: 1 }}>
      <OutlinedInput
        type="search"
        autoComplete="off"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && isComposing(event) && event.preventDefault()}
        placeholder={t('notFound.search')}
        slotProps={{ input: { 'aria-label': t('notFound.search') } }}
        startAdornment={<Icon icon={search} fontSize="small" color="action" sx={{ mr: 1 }} />}
      />
      <Typography
        role="status"
        color="textSecondary"
        align="center"
        sx={[(!!first || !query.trim()) && visuallyHidden]}
      >
        {query.trim() && outcome}
      </Typography>
      {first && (
        <Card component="nav" aria-label={t('notFound.results')} sx={{ p: 0.75 }}>
          {pages.slice(0, MOST_SHOWN).map(({ id, url, title, section }) => (
            <ListItemButton key={id} component={Link} to={url} sx={{ justifyContent: 'space-between' }}>
              <Typography component="span">{title}</Typography>
              <Typography component="span" variant="body2" color="textSecondary">
                {section}
              </Typography>
            </ListItemButton>
          ))}
        </Card>
      )}
    </Stack>
  );
}

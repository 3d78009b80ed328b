// MUI's Link takes four times as long to render, and a list has one or two in every row.
import styled from '@emotion/styled';
import type { CSSObject, Theme } from '@mui/material';
import { Link } from 'react-router-dom';
import { sharedStyles } from '../sharedStyles';

const asThemed = ({ components }: Theme): CSSObject => components?.MuiLink?.styleOverrides?.root as CSSObject;

export const TitleLink = styled(Link)(
  sharedStyles((theme) => ({
    ...asThemed(theme),
    color: theme.palette.text.primary,
    textDecoration: 'none',
  })),
);

export const ValueLink = styled.a(
  sharedStyles((theme) => ({
    ...asThemed(theme),
    color: theme.palette.primary.main,
    fontWeight: 'inherit',
    textDecoration: 'none',
    '&:hover': { textDecoration: 'underline' },
  })),
);

import { styled } from '@mui/material';

export const BareList = styled('ul')({
  display: 'grid',
  gridTemplateColumns: '100%',
  margin: 0,
  padding: 0,
  listStyle: 'none',
});

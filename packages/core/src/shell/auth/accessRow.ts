/** The `sx` of an item in the lists of sessions and of API tokens. */
export const accessRow = {
  display: 'flex',
  alignItems: 'center',
  gap: 2,
  px: { xs: 2, sm: 3 },
  py: 2,
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

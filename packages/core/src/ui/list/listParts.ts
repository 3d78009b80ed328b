import styled from '@emotion/styled';
import { sharedStyles } from '../sharedStyles';
import { rowCheckboxStyles } from './RowCheckbox';

/** Holds a list's rows. */
export const Scroller = styled.div(
  sharedStyles((theme) => ({
    flex: 1,
    overflow: 'auto',
    position: 'relative',
    display: 'flex',
    flexDirection: 'column',
    ...rowCheckboxStyles(theme),
  })),
);

/** Holds its paging, or the controls for its selection. */
export const Foot = styled.div(
  sharedStyles(({ palette }) => ({
    position: 'sticky',
    bottom: 0,
    zIndex: 2,
    marginTop: -1,
    borderTop: `1px solid ${palette.divider}`,
    backgroundColor: palette.background.paper,
  })),
);

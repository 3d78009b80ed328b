import styled from '@emotion/styled';
import type { ReactElement } from 'react';
import { sharedStyles } from './sharedStyles';

/** The least that `LabelChip` and `LabelsField` need of a plugin's own label record. */
export interface Label {
  id: string | number;
  title: string;
  color?: string;
}

const Dot = styled.span(
  sharedStyles({ width: 8, height: 8, flex: 'none', borderRadius: '50%', bgcolor: 'text.secondary' }),
);

const Pill = styled.span(
  sharedStyles({
    display: 'inline-flex',
    alignItems: 'center',
    gap: 0.75,
    px: 1,
    height: 22,
    border: 1,
    borderColor: 'divider',
    borderRadius: '11px',
    typography: 'caption',
    whiteSpace: 'nowrap',
    maxWidth: '100%',
    '& bdi': { overflow: 'hidden', textOverflow: 'ellipsis' },
  }),
);

/** A label's colour, to stand beside its title. Without a colour it is grey. */
export function ColorDot({ color }: { color?: string }): ReactElement {
  return <Dot style={{ background: color }} />;
}

/** A record's label. Its colour is a dot and not the ground, so the title is readable whatever colour a user picks. */
export function LabelChip({ label }: { label: Label }): ReactElement {
  return (
    <Pill>
      <Dot style={{ background: label.color }} />
      <bdi>{label.title}</bdi>
    </Pill>
  );
}

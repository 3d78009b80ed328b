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
  sharedStyles(({ palette }) => ({
    width: 8,
    height: 8,
    flex: 'none',
    borderRadius: '50%',
    backgroundColor: palette.text.secondary,
  })),
);

const Pill = styled.span(
  sharedStyles(({ palette, spacing, typography }) => ({
    ...typography.caption,
    display: 'inline-flex',
    alignItems: 'center',
    gap: spacing(0.75),
    paddingInline: spacing(1),
    height: 22,
    border: `1px solid ${palette.divider}`,
    borderRadius: 11,
    whiteSpace: 'nowrap',
    maxWidth: '100%',
    '& bdi': { overflow: 'hidden', textOverflow: 'ellipsis' },
  })),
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

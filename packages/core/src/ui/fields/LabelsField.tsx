import { Box, ToggleButton } from '@mui/material';
import check from 'dashloom:icon/check';
import type { ReactElement } from 'react';
import { Icon } from '../Icon';
import { ColorDot, type Label } from '../LabelChip';
import { FieldFrame } from './FieldFrame';
import { useField, type FieldProps } from './useField';

/** The ids of any of the given labels. */
export function LabelsField({ labels, ...props }: FieldProps & { labels: Label[] }): ReactElement {
  const field = useField<Label['id'][]>(props, (ids) =>
    labels.flatMap(({ id, title }) => (ids.includes(id) ? title : [])).join(', '),
  );
  const chosen = field.value ?? [];
  return (
    <FieldFrame field={field} group>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {labels.map(({ id, title, color }, index) => {
          const isChosen = chosen.includes(id);
          return (
            <ToggleButton
              key={id}
              ref={index === 0 ? field.attach : undefined}
              size="small"
              value={id}
              selected={isChosen}
              disabled={field.disabled}
              sx={{ gap: 1, borderRadius: 4, minHeight: 32 }}
              onChange={() =>
                field.setValue(isChosen ? chosen.filter((other) => other !== id) : [...chosen, id])
              }
            >
              {isChosen ? <Icon icon={check} sx={{ fontSize: 16, mx: -0.5 }} /> : <ColorDot color={color} />}
              <bdi>{title}</bdi>
            </ToggleButton>
          );
        })}
      </Box>
    </FieldFrame>
  );
}

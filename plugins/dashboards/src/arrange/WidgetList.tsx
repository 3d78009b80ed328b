import { ActionButton, Icon, useEntryTitle, visuallyHidden, type ContributionEntry } from '@dashloom/core';
import { Box, Checkbox, FormControlLabel } from '@mui/material';
import down from 'dashloom:icon/arrow_downward';
import up from 'dashloom:icon/arrow_upward';
import grip from 'dashloom:icon/drag_indicator';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export interface Choices {
  order: string[];
  hidden: string[];
}

interface WidgetListProps {
  widgets: ContributionEntry[];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

const steps = [
  { key: 'up', icon: up, by: -1 },
  { key: 'down', icon: down, by: 1 },
];

export function WidgetList({ widgets, choices: { order, hidden }, onChange }: WidgetListProps): ReactElement {
  const { t } = useTranslation();
  const titleOf = useEntryTitle();
  const [dragged, setDragged] = useState<string>();
  const [announcement, announce] = useState('');

  /** A widget that draws its own card has no title, and goes by its plugin's. */
  function nameOf(id: string): string {
    const entry = widgets.find((widget) => widget.id === id);
    if (!entry) return id;
    const alike = widgets.filter(({ plugin, title }) => plugin === entry.plugin && !title);
    const pluginName = t('title', { ns: entry.plugin, defaultValue: entry.plugin });
    return titleOf(entry) || (alike.length > 1 ? `${pluginName} ${alike.indexOf(entry) + 1}` : pluginName);
  }

  function move(id: string, to: number): void {
    if (order[to] === undefined || order[to] === id) return;
    onChange({ hidden, order: order.filter((other) => other !== id).toSpliced(to, 0, id) });
    announce(t('arrange.moved', { name: nameOf(id), place: to + 1, total: order.length }));
  }

  const show = (id: string, isShown: boolean): void =>
    onChange({ order, hidden: isShown ? hidden.filter((other) => other !== id) : [...hidden, id] });

  return (
    <>
      <Box
        component="ol"
        sx={{ m: 0, p: 0 }}
        onDragOver={(event) => dragged && event.preventDefault()}
        onDrop={(event) => event.preventDefault()}
      >
        {order.map((id, index) => (
          <Box
            key={id}
            component="li"
            draggable
            onDragStart={({ dataTransfer }) => {
              dataTransfer.setData('text/plain', nameOf(id));
              setDragged(id);
            }}
            onDragEnter={() => dragged && move(dragged, index)}
            onDragEnd={() => setDragged(undefined)}
            sx={{
              display: 'flex',
              alignItems: 'center',
              borderRadius: 1,
              cursor: 'grab',
              bgcolor: id === dragged ? 'action.selected' : undefined,
            }}
          >
            <Icon icon={grip} fontSize="small" color="action" />
            <FormControlLabel
              label={nameOf(id)}
              sx={{ flex: 1, m: 0 }}
              control={
                <Checkbox
                  size="small"
                  checked={!hidden.includes(id)}
                  onChange={(_event, checked) => show(id, checked)}
                />
              }
            />
            {steps.map(({ key, icon, by }) => (
              // A disabled button would drop the focus as its row reaches the end.
              <ActionButton
                key={key}
                size="small"
                icon={icon}
                label={t(`arrange.${key}`, { name: nameOf(id) })}
                aria-disabled={order[index + by] === undefined}
                sx={{ '&[aria-disabled=true]': { color: 'action.disabled', cursor: 'default' } }}
                onClick={() => move(id, index + by)}
              />
            ))}
          </Box>
        ))}
      </Box>
      <Box role="status" sx={visuallyHidden}>
        {announcement}
      </Box>
    </>
  );
}

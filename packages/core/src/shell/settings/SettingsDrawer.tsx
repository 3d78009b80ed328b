import { Button } from '@mui/material';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRuntime } from '../../client/Runtime';
import { useChangeSettings, useSettings } from '../../client/useSettings';
import { DrawerSection, ShellDrawer } from '../panels/ShellDrawer';
import { SwitchRow } from '../panels/SwitchRow';
import { ChoiceRow } from './ChoiceRow';
import { LayoutOptions } from './LayoutOptions';
import { LayoutPicker } from './LayoutPicker';
import { ThemePicker } from './ThemePicker';

export default function SettingsDrawer(): ReactElement {
  const { t } = useTranslation();
  const { panels, settings } = useRuntime();
  const isOpen = useSelector(panels, (state) => state.matches({ settings: 'open' }));
  const current = useSettings();
  const change = useChangeSettings();
  return (
    <ShellDrawer
      title={t('settings.title')}
      width={380}
      open={isOpen}
      onClose={() => panels.send({ type: 'CLOSE_SETTINGS' })}
    >
      <DrawerSection title={t('settings.layout')}>
        <LayoutPicker />
      </DrawerSection>
      <DrawerSection title={t('settings.theme')}>
        <ThemePicker />
      </DrawerSection>
      <LayoutOptions />
      <DrawerSection title={t('settings.general')}>
        <ChoiceRow
          label={t('settings.direction')}
          value={current.direction}
          options={['ltr', 'rtl']}
          onChange={(direction) => change({ direction })}
        />
        {(['customScrollbars', 'animations'] as const).map((name) => (
          <SwitchRow
            key={name}
            label={t(`settings.${name}`)}
            checked={current[name]}
            onChange={(isOn) => change({ [name]: isOn })}
          />
        ))}
        <Button
          variant="outlined"
          color="inherit"
          sx={{ mt: 1 }}
          onClick={() => settings.send({ type: 'SET_INITIAL' })}
        >
          {t('settings.reset')}
        </Button>
      </DrawerSection>
    </ShellDrawer>
  );
}

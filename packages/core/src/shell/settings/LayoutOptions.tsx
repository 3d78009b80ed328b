import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useContributions } from '../../client/useContributions';
import { useChangeSettings, useSettings } from '../../client/useSettings';
import type { SettingsChange } from '../../manifest/generated';
import { DrawerSection } from '../panels/ShellDrawer';
import { SwitchRow } from '../panels/SwitchRow';
import { ChoiceRow } from './ChoiceRow';

/** Only the options that would change something in this layout, with these plugins. */
export function LayoutOptions(): ReactElement {
  const { t } = useTranslation();
  const { style, config } = useSettings().layout;
  const changeSettings = useChangeSettings();
  const change = (changed: NonNullable<SettingsChange['layout']>['config']): void =>
    changeSettings({ layout: { config: changed } });
  const hasSideNavbar = style === 'layout1' || style === 'layout4';
  const panelSides = new Set(useContributions('panels').map(({ side = 'right' }) => side));

  return (
    <>
      <DrawerSection title={t('settings.page')}>
        <ChoiceRow
          label={t('settings.mode')}
          value={config.mode}
          options={['fullwidth', 'boxed']}
          onChange={(mode) => change({ mode })}
        />
        <ChoiceRow
          label={t('settings.scroll')}
          value={config.scroll}
          options={['content', 'body']}
          onChange={(scroll) => change({ scroll })}
        />
        {[...panelSides].toSorted().map((side) => {
          const panel = `${side}SidePanel` as const;
          return (
            <SwitchRow
              key={side}
              label={t(`settings.${panel}`)}
              checked={config[panel].display}
              onChange={(display) => change({ [panel]: { display } })}
            />
          );
        })}
      </DrawerSection>
      <DrawerSection title={t('settings.zones.navbar')}>
        <SwitchRow
          label={t('settings.show.navbar')}
          checked={config.navbar.display}
          onChange={(display) => change({ navbar: { display } })}
        />
        {config.navbar.display && hasSideNavbar && (
          <>
            <SwitchRow
              label={t('settings.folded')}
              checked={config.navbar.folded}
              onChange={(folded) => change({ navbar: { folded } })}
            />
            <ChoiceRow
              label={t('settings.position')}
              value={config.navbar.position}
              options={['left', 'right']}
              onChange={(position) => change({ navbar: { position } })}
            />
          </>
        )}
      </DrawerSection>
      {(['toolbar', 'footer'] as const).map((bar) => (
        <DrawerSection key={bar} title={t(`settings.zones.${bar}`)}>
          <SwitchRow
            label={t(`settings.show.${bar}`)}
            checked={config[bar].display}
            onChange={(display) => change({ [bar]: { display } })}
          />
          {config[bar].display && (
            <ChoiceRow
              label={t('settings.style')}
              value={config[bar].style}
              options={['fixed', 'static']}
              onChange={(chosen) => change({ [bar]: { style: chosen } })}
            />
          )}
          {config[bar].display && (hasSideNavbar || bar === 'toolbar') && (
            <ChoiceRow
              label={t('settings.position')}
              value={config[bar].position}
              options={['above', 'below']}
              onChange={(position) => change({ [bar]: { position } })}
            />
          )}
        </DrawerSection>
      ))}
    </>
  );
}

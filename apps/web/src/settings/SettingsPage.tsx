import { t } from '@lingui/core/macro';
import {
  changeSettings,
  Choice,
  ListeningOptions,
  PageFrame,
  Select,
  settings,
  TEXT_SIZES,
  Toggle,
  useStore,
} from '@parlour/ui';
import { useReducer, type ReactElement } from 'react';
import { Link } from 'wouter';
import { SwitchSettings } from '../hands/SwitchSettings.tsx';
import { SiteNav } from '../shell/SiteNav.tsx';
import { Devices } from '../sync/Devices.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { Persistence } from './Persistence.tsx';
import { Players } from './Players.tsx';
import { SetAside } from './SetAside.tsx';

import { Transfer } from './Transfer.tsx';

const THEMES = [
  { value: 'system', label: t`As my device` },
  { value: 'light', label: t`Light` },
  { value: 'dark', label: t`Dark` },
] as const;

export default function SettingsPage(): ReactElement {
  const { theme, textSize, muted } = useStore(settings);
  const [imports, countImport] = useReducer((count: number) => count + 1, 0);
  return (
    <PageFrame title={t`Settings`} nav={<SiteNav />}>
      <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-2 md:grid-rows-[auto_1fr]">
        <section className="card grid grid-cols-1 gap-4 p-4 md:row-span-2">
          <h2 className="font-display text-xl">{t`Playing`}</h2>
          <LanguageChoice />
          <Choice
            label={t`Theme`}
            value={theme}
            options={THEMES}
            onChange={(value) => changeSettings({ theme: value })}
          />
          <Select
            label={t`Text size`}
            value={textSize}
            options={TEXT_SIZES.map((size) => [size, t`${size}%`])}
            onChange={(chosen) =>
              changeSettings({ textSize: TEXT_SIZES.find((size) => size === Number(chosen)) })
            }
          />
          <Toggle checked={!muted} onChange={(checked) => changeSettings({ muted: !checked })}>
            {t`Sound`}
          </Toggle>
          <ListeningOptions />
          <SwitchSettings />
          <Link
            href="/settings/keys"
            className="button button-plain justify-self-start"
          >{t`Change keys`}</Link>
          <Players />
        </section>
        <section className="card grid grid-cols-1 gap-3 p-4">
          <h2 className="font-display text-xl">{t`Your data`}</h2>
          <Transfer onImported={countImport} />

          <Persistence />
          <SetAside key={imports} />
        </section>
        <Devices />
      </div>
    </PageFrame>
  );
}

import { t } from '@lingui/core/macro';
import { changeSettings, Choice, ListeningOptions, PageFrame, settings, Toggle, useStore } from '@parlour/ui';
import { useReducer, type ReactElement } from 'react';
import { Link } from 'wouter';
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
  const { theme, muted } = useStore(settings);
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
          <Toggle checked={!muted} onChange={(checked) => changeSettings({ muted: !checked })}>
            {t`Sound`}
          </Toggle>
          <ListeningOptions />
          <div className="flex flex-wrap gap-2">
            <Link href="/settings/keys" className="button button-plain">
              {t`Change keys`}
            </Link>
            <Link href="/fred/lights" className="button button-plain">
              {t`Smart lights`}
            </Link>
          </div>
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

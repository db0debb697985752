import { plural, t } from '@lingui/core/macro';
import { changeSettings, Choice, Select, settings, useStore } from '@parlour/ui';
import type { ReactElement } from 'react';

const SWITCHES = [
  { value: 0, label: t`Off` },
  { value: 1, label: t`One switch` },
  { value: 2, label: t`Two switches` },
] as const;

const SECONDS = [0.5, 0.75, 1, 1.5, 2, 3, 5, 8];

export function SwitchSettings(): ReactElement {
  const { switches, scanSeconds } = useStore(settings);
  return (
    <div className="grid grid-cols-1 gap-2">
      <Choice
        label={settings.names.switches}
        value={switches}
        options={SWITCHES}
        onChange={(value) => changeSettings({ switches: value })}
      />
      {switches > 0 && (
        <p className="text-sm text-muted">
          {switches === 1
            ? t`The frame moves by itself. Space or Enter chooses.`
            : t`Space moves the frame. Enter chooses.`}
        </p>
      )}
      {switches === 1 && (
        <Select
          label={settings.names.scanSeconds}
          value={scanSeconds}
          options={SECONDS.map((seconds) => [
            seconds,
            plural(seconds, { one: '# second', other: '# seconds' }),
          ])}
          onChange={(value) => changeSettings({ scanSeconds: Number(value) })}
        />
      )}
    </div>
  );
}

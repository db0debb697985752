import type { ReactNode } from 'react';
import { Toggle } from '../primitives/Toggle.tsx';
import { changeSettings, LISTENING, listeningOptions, settings } from '../settings.ts';
import { useStore } from '../useStore.ts';

export function ListeningOptions(): ReactNode {
  const chosen = useStore(settings);
  return listeningOptions.map((option) => (
    <Toggle
      key={option}
      checked={chosen[option]}
      onChange={(checked) => changeSettings({ [option]: checked })}
    >
      {LISTENING[option]}
    </Toggle>
  ));
}

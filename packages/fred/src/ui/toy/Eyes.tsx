import { useTrait, useWorld } from 'koota/react';
import type { CSSProperties, ReactElement } from 'react';
import type { Occasion } from '../../ecs/occasion.ts';
import { Remark, Tray } from '../../ecs/traits.ts';
import { sideOf } from '../../rules/index.ts';
import { usePlayback, useSetup } from '../reading.ts';
import './eyes.css';

const MOODS: Partial<Record<Occasion, 'smug' | 'amazed' | 'sorry' | 'winking'>> = {
  early: 'smug',
  middle: 'smug',
  verdict: 'smug',
  late: 'amazed',
  record: 'amazed',
  beaten: 'amazed',
  triumph: 'amazed',
  surrender: 'amazed',
  slip: 'sorry',
  sympathy: 'sorry',
  cheat: 'winking',
};

/** They follow the lit pad, and show how Fred feels about his last remark. */
export function Eyes(): ReactElement {
  const setup = useSetup();
  const layout = useTrait(useWorld(), Tray)?.layout ?? [];
  const { beat, hold } = usePlayback();
  const occasion = useTrait(useWorld(), Remark)?.occasion;
  const side = sideOf(setup.level);
  const place = layout.indexOf(beat?.pad ?? -1);
  const across = (place % side) / (side - 1);
  const down = Math.floor(place / side) / (side - 1);
  const gaze = place < 0 ? undefined : ({ '--across': across, '--down': down } as CSSProperties);
  return (
    <div
      className="fred-eyes"
      data-mood={hold === 'pause' ? 'dozing' : occasion && MOODS[occasion]}
      data-looking={gaze && ''}
      style={gaze}
    >
      <span />
      <span />
    </div>
  );
}

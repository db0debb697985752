import { t } from '@lingui/core/macro';
import { chordLabel, useKeysOf } from '@parlour/ui';
import type { ReactElement } from 'react';
import { usePlay } from '../usePlay.ts';
import { usePlayback, useRun, useTurn } from '../reading.ts';
import './buttons.css';

interface ToyButtonProps {
  command: string;
  label: string;
  isIdle?: boolean;
  onClick(): void;
}

/** No tab stop: each has a key, and Tab must leave the game. */
export function ToyButton({ command, label, isIdle, onClick }: ToyButtonProps): ReactElement {
  const [chord] = useKeysOf(command);
  return (
    <button
      type="button"
      tabIndex={-1}
      className="fred-button"
      aria-disabled={isIdle || undefined}
      data-command={command}
      data-key={chord && chordLabel(chord)}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

export function Buttons(): ReactElement {
  const turn = useTurn();
  const { cheats } = useRun();
  const { hold } = usePlayback();
  const { play, cheat, reset } = usePlay();
  const isRunning = turn.stage === 'playing' && hold !== 'pause';
  const canCheat = isRunning && cheats > 0;
  return (
    <div className="fred-buttons">
      <ToyButton command="act" label={t`Play!`} isIdle={isRunning} onClick={play} />
      <ToyButton command="cheat" label={t`Cheat`} isIdle={!canCheat} onClick={cheat} />
      <ToyButton command="restart" label={t`Reset`} onClick={reset} />
    </div>
  );
}

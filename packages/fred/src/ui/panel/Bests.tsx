import { capitalised } from '@parlour/play';
import { useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { LEVELS, MODES, padCount } from '../../rules/index.ts';
import { bestOf, progress } from '../bests.ts';
import { usePlay } from '../usePlay.ts';
import { useGame } from '../useGame.ts';

/** The best length for each mode and level, each a button that sets Fred up for it. */
export default function Bests({ onChosen }: { onChosen(): void }): ReactElement {
  const kept = useStore(progress);
  const { setup } = useGame();
  const { reset } = usePlay();
  return (
    <div className="grid gap-4">
      {MODES.map((mode) => (
        <section key={mode} aria-label={capitalised(mode)} className="grid gap-2 sm:grid-cols-3">
          <h3 className="col-span-full font-display text-lg">{capitalised(mode)}</h3>
          {LEVELS.map((level) => {
            const best = bestOf(kept, { mode, level });
            const isCurrent = mode === setup.mode && level === setup.level;
            return (
              <button
                key={level}
                type="button"
                className="level"
                aria-current={isCurrent || undefined}
                data-current={isCurrent || undefined}
                onClick={() => {
                  if (!isCurrent) reset({ mode, level });
                  onChosen();
                }}
              >
                <span className="flex-1 pl-1">
                  <b>{capitalised(level)}</b>, {padCount(level)} pads
                </span>{' '}
                <span className="text-muted">best</span>{' '}
                <span className="level-number" data-solved={best > 0 || undefined}>
                  {best}
                </span>
              </button>
            );
          })}
        </section>
      ))}
    </div>
  );
}

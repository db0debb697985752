import { coverOf, isUnfinished, levelId, progressOf } from '@parlour/play/storage';
import type { KeyboardEvent, ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { useStore } from '../useStore.ts';
import { describeBest } from './words.ts';

interface LevelListProps {
  game: string;
  levels: readonly { id: string; name: string; detail: string }[];
  currentSlot: string;
  onPick(index: number): void;
}

/** For a list that arrives after its dialog has opened. */
function takeFocus(level: HTMLElement | null): void {
  if (level?.closest('dialog[open]')) level.focus();
}

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -8,
  PageDown: 8,
  Home: -Infinity,
  End: Infinity,
};

function followKey(event: KeyboardEvent<HTMLElement>, index: number): void {
  if (!(event.key in STEPS) || event.altKey) return;
  const rows = event.currentTarget.closest('ol')?.querySelectorAll('button') ?? [];
  event.preventDefault();
  rows[Math.max(0, Math.min(rows.length - 1, index + STEPS[event.key]))].focus();
}

/** A game's levels, each with the player's best result, and marked if it is in progress. Focus starts on the one in play. */
export function LevelList({ game, levels, currentSlot, onPick }: LevelListProps): ReactElement {
  const progress = useStore(progressOf(game));
  return (
    <ol aria-label="All levels" className="level-list">
      {levels.map(({ id, name, detail }, index) => {
        const best = progress[levelId(id)];
        const isCurrent = levelId(id) === currentSlot || undefined;
        const isBegun = isUnfinished(coverOf(game, levelId(id)));
        return (
          <li key={id}>
            <button
              data-autofocus={isCurrent}
              ref={isCurrent && takeFocus}
              type="button"
              className="level"
              aria-current={isCurrent}
              data-current={isCurrent}
              onClick={() => onPick(index)}
              onKeyDown={(event) => followKey(event, index)}
            >
              <span
                className="level-number"
                data-solved={best ? true : undefined}
                data-begun={isBegun || undefined}
              >
                {index + 1}
              </span>{' '}
              <span className="level-words">
                <span className="font-semibold">{name}</span>{' '}
                <span className="text-xs text-muted">
                  {isBegun && <b className="text-accent">In progress. </b>}
                  {best ? describeBest(best) : detail}
                  {best?.perfect && <span className="sr-only">, perfect</span>}
                </span>
              </span>
              {best && <Icon name={best.perfect ? 'star' : 'check'} />}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

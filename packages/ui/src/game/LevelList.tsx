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
const takeFocus = (level: HTMLElement | null): void => level?.focus();

function followArrow(event: KeyboardEvent<HTMLElement>, index: number): void {
  const list = event.currentTarget.closest('ol') as HTMLElement;
  const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const next = step && list.querySelectorAll('button')[index + step];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
}

/** A game's levels, each with the player's best result, and marked if it is in progress. Focus starts on the one in play. */
export function LevelList({ game, levels, currentSlot, onPick }: LevelListProps): ReactElement {
  const progress = useStore(progressOf(game));
  return (
    <ol className="level-list">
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
              onKeyDown={(event) => followArrow(event, index)}
            >
              <span
                className="level-number"
                data-solved={best ? true : undefined}
                data-begun={isBegun || undefined}
              >
                {index + 1}
              </span>{' '}
              <span className="min-w-0 flex-1">
                <span className="block font-semibold">{name}</span>{' '}
                <span className="block text-xs text-muted">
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

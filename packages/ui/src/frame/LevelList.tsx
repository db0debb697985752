import { progressOf } from '@parlour/play/storage';
import type { ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { useStore } from '../useStore.ts';

interface LevelListProps {
  game: string;
  levels: readonly { id: string; name: string; detail: string }[];
  currentId?: string;
  onPick(index: number): void;
}

/** A game's levels, each with the player's best result. */
export function LevelList({ game, levels, currentId, onPick }: LevelListProps): ReactElement {
  const progress = useStore(progressOf(game));
  return (
    <ol className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2">
      {levels.map(({ id, name, detail }, index) => {
        const best = progress[`level:${id}`];
        return (
          <li key={id}>
            <button
              type="button"
              className="level"
              aria-current={id === currentId || undefined}
              data-current={id === currentId || undefined}
              onClick={() => onPick(index)}
            >
              <span className="level-number" data-solved={best ? true : undefined}>
                {index + 1}
              </span>{' '}
              <span className="min-w-0 flex-1">
                <span className="block font-semibold">{name}</span>{' '}
                <span className="block text-xs text-muted">
                  {best ? `Solved: ${best.summary}${best.assisted ? ', with help' : ''}` : detail}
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

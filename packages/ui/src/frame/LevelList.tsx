import { progressOf } from '@parlour/play/storage';
import type { KeyboardEvent, ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { useStore } from '../useStore.ts';

interface LevelListProps {
  game: string;
  levels: readonly { id: string; name: string; detail: string }[];
  currentId?: string;
  onPick(index: number): void;
}

/** Not `data-autofocus`, as a list may load after its dialog opens. Deferred, as it may also come before. */
const takeFocus = (level: HTMLElement | null): void => queueMicrotask(() => level?.focus());

function followArrow(event: KeyboardEvent<HTMLElement>, index: number): void {
  const list = event.currentTarget.closest('ol') as HTMLElement;
  const columns = getComputedStyle(list).gridTemplateColumns.split(' ').length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  const next = step && list.querySelectorAll('button')[index + step];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.focus();
}

/** A game's levels, each with the player's best result. Focus starts on the one in play. */
export function LevelList({ game, levels, currentId, onPick }: LevelListProps): ReactElement {
  const progress = useStore(progressOf(game));
  return (
    <ol className="grid grid-cols-[repeat(auto-fill,minmax(13rem,1fr))] gap-2">
      {levels.map(({ id, name, detail }, index) => {
        const best = progress[`level:${id}`];
        return (
          <li key={id}>
            <button
              ref={id === currentId ? takeFocus : undefined}
              type="button"
              className="level"
              aria-current={id === currentId || undefined}
              data-current={id === currentId || undefined}
              onClick={() => onPick(index)}
              onKeyDown={(event) => followArrow(event, index)}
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

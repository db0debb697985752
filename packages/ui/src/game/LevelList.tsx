import { t } from '@lingui/core/macro';
import { coverOf, isUnfinished, progressOf } from '@parlour/play/storage';
import type { KeyboardEvent, ReactElement } from 'react';
import { Icon } from '../primitives/Icon.tsx';
import { useStore } from '../watch.ts';
import { LevelPicture } from './LevelPicture.tsx';
import { describeBest } from './words.ts';
import type { Session } from './view.ts';

interface LevelListProps {
  session: Session;
  close(): void;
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
export function LevelList({ session, close }: LevelListProps): ReactElement {
  const { levels = [], slot, view } = session;
  const { game, nameOf } = view.saves;
  const { result, detail, level = detail } = view.words;
  const progress = useStore(progressOf(game));
  const retired = (view.puzzle.retired ?? [])
    .map((setup) => ({ id: view.saves.locate(setup).id, setup }))
    .filter(({ id }) => progress[id]);
  return (
    <ol aria-label={t`All levels`} className="level-list">
      {[...levels, ...retired].map(({ id, setup }, index) => {
        const best = progress[id];
        const isCurrent = id === slot || undefined;
        const isBegun = isUnfinished(coverOf(game, id));
        return (
          <li key={id}>
            <button
              data-autofocus={isCurrent}
              ref={isCurrent && takeFocus}
              type="button"
              className="level"
              aria-current={isCurrent}
              data-current={isCurrent}
              onClick={() => {
                close();
                void session.openLevel({ id, setup });
              }}
              onKeyDown={(event) => followKey(event, index)}
            >
              <span
                className="level-number"
                data-solved={best ? true : undefined}
                data-begun={isBegun || undefined}
              >
                {index < levels.length && index + 1}
              </span>{' '}
              {view.paper && <LevelPicture view={view} setup={setup} />}
              <span className="level-words">
                <span className="font-semibold">{nameOf(setup)}</span>{' '}
                <span className="text-xs text-muted">
                  {index >= levels.length && <b>{t`Retired.`} </b>}
                  {isBegun && <b className="text-accent">{t`In progress.`} </b>}
                  {best ? describeBest(best, result) : level(setup)}
                  {best?.perfect && <span className="sr-only">{t`, perfect`}</span>}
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

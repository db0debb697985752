import { formatDay, localDay } from '@parlour/play';
import { coversOf, dayOf, isCopy, isUnfinished, levelId } from '@parlour/play/storage';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../primitives/Button.tsx';
import { Icon } from '../primitives/Icon.tsx';
import type { Session } from './useSession.ts';
import { puzzleName } from './words.ts';

const SHOWN_AT_FIRST = 6;

/** Times before this only keep the order of saves that came without one. */
const EARLIEST_REAL_TIME = Date.UTC(2000, 0);

/** The puzzles begun and not finished that the level list has no place for, the latest first. */
export function Unfinished<Setup, Api>({
  session,
  close,
}: {
  session: Session<Setup, Api>;
  close(): void;
}): ReactNode {
  const { saves, words } = session.game;
  const { levels = [] } = session;
  const [, navigate] = useLocation();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const [covers] = useState(() =>
    coversOf(saves.game, (slot) => !levels.some(({ id }) => levelId(id) === slot)).filter(
      // A generated puzzle cannot be come by again, so it is listed even before its first move.
      (cover) => isUnfinished(cover) || (cover.status === 'fresh' && cover.id.startsWith('board:')),
    ),
  );
  if (covers.length === 0) return null;

  function pick(slot: string): void {
    const day = isCopy(slot) ? undefined : dayOf(slot);
    close();
    if (day && slot !== session.slot) navigate(`/${saves.game}?daily=${day}`);
    else session.resume(slot);
  }

  return (
    <section aria-labelledby="unfinished" className="mb-4 grid gap-2">
      <h3 id="unfinished" className="font-display text-lg">
        Unfinished
      </h3>
      <ul className="level-list">
        {covers.slice(0, shown).map(({ slot, id, status, touched }) => {
          const timeline = saves.slot(slot).read()?.timeline;
          if (!timeline) return null;
          const { setup } = timeline.rounds[timeline.current];
          const when =
            touched > EARLIEST_REAL_TIME &&
            formatDay(localDay(new Date(touched)), { day: 'numeric', month: 'short' });
          const facts = [
            words.detail(setup),
            status === 'fresh' && 'not begun',
            isCopy(slot) && 'another game on it',
            when,
          ];
          return (
            <li key={slot}>
              <button
                type="button"
                className="level"
                data-current={slot === session.slot || undefined}
                onClick={() => pick(slot)}
              >
                <span className="level-number" data-begun>
                  <Icon name="next" />
                </span>
                <span className="level-words">
                  <span className="font-semibold wrap-anywhere">{puzzleName(id, saves.nameOf(setup))}</span>{' '}
                  <span className="text-xs text-muted">{facts.filter(Boolean).join(', ')}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {covers.length > shown && (
        <Button className="justify-self-start" onClick={() => setShown(shown * 4)}>
          {`Show older ones (${covers.length - shown})`}
        </Button>
      )}
    </section>
  );
}

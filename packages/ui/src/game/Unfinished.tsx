import { t } from '@lingui/core/macro';
import { coversOf, dailyQuery, dayOf, isUnfinished, starsOf } from '@parlour/play/storage';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Icon } from '../primitives/Icon.tsx';
import { dateTouched, KeptList, KeptRow, useDeletion } from './KeptList.tsx';
import type { Session } from './view.ts';
import { puzzleName } from './words.ts';

interface UnfinishedProps {
  session: Session;
  close(): void;
}

function Puzzle({ slot, session, close }: UnfinishedProps & { slot: string }): ReactNode {
  const { saves, words } = session.view;
  const [, navigate] = useLocation();
  const [puzzle] = useState(() => saves.slot(slot).read());
  const { isDeleted, onToggle } = useDeletion(saves.slot(slot));
  if (!puzzle) return null;
  const { id, status, touched, timeline, others } = puzzle;
  const { setup } = timeline.rounds[timeline.current];
  const isCurrent = slot === session.slot;

  function pick(): void {
    const day = dayOf(slot);
    close();
    if (day && !isCurrent) navigate(`/${saves.game}?${new URLSearchParams(dailyQuery(day, starsOf(slot)))}`);
    else session.resume(slot);
  }

  return (
    <KeptRow
      name={puzzleName(id, saves.nameOf(setup))}
      facts={[
        words.detail(setup),
        status === 'fresh' && t`not begun`,
        others && t`with another game on it`,
        dateTouched(touched),
      ]}
      picture={
        <span className="level-number" data-begun>
          <Icon name="next" />
        </span>
      }
      isCurrent={isCurrent}
      isDeleted={isDeleted}
      onPick={pick}
      // One that was begun stays, as the help taken on it would go with it.
      onToggle={status === 'fresh' && !isCurrent ? onToggle : undefined}
    />
  );
}

/** The puzzles begun and not finished that the level list has no place for, the latest first. */
export function Unfinished(props: UnfinishedProps): ReactElement {
  const { view, levels = [] } = props.session;
  const [covers] = useState(() =>
    coversOf(view.saves.game, (slot) => !levels.some(({ id }) => id === slot)).filter(
      // A generated puzzle cannot be come by again, so it is listed even before its first move.
      (cover) => isUnfinished(cover) || (cover.status === 'fresh' && cover.id.startsWith('board:')),
    ),
  );
  return (
    <KeptList
      title={t`Unfinished`}
      rows={covers.map(({ slot }) => (
        <Puzzle key={slot} slot={slot} {...props} />
      ))}
    />
  );
}

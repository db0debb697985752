// How a room stands in a race or in a whole activity: by name where ranks are shown, and else as one bar.
import { plural, t } from '@lingui/core/macro';
import type { Race, Sheet } from '@parlour/protocol/schemas/activities';
import type { Room } from '@parlour/protocol/schemas/rooms';
import type { ReactElement, ReactNode } from 'react';
import type { RoomView } from '../follow.ts';
import { isHost } from '../hosts.ts';
import { fieldOf, leadersWith, shareOf, standingsOf } from './places.ts';
import { Lines, Standings, Together } from './Standings.tsx';
import { useSheet } from './useSheet.ts';
import { describeFinished, describeScore, describeSolved } from './words.ts';

interface ScoresProps {
  room: Room;
  /** Whose row to mark. */
  you?: string;
  most?: number;
  className?: string;
}

const Hidden = ({ children }: { children?: string }): ReactElement => (
  <p className="text-muted">
    {t`The host has hidden the ranks.`} {children}
  </p>
);

export function RaceScores({
  room,
  race,
  you = room.you,
  className,
}: ScoresProps & { race: Race }): ReactElement {
  const standings = standingsOf(room, race);
  if (race.ranks) return <Standings standings={standings} you={you} className={className} />;
  const own = standings.find(({ id }) => id === you);
  if (!isHost(room)) return <Hidden>{own?.result && t`Your time: ${describeScore(own)}.`}</Hidden>;
  const done = standings.reduce((sum, each) => sum + shareOf(each), 0);
  return <Together share={done / (fieldOf(room, race) || 1)}>{describeFinished(room, race)}</Together>;
}

export function SheetScores({
  room,
  sheet: { kind, ranks, count, rows },
  you = room.you,
  most = Infinity,
  className,
}: ScoresProps & { sheet: Sheet }): ReactElement {
  const present = rows.filter(({ isGone }) => !isGone);
  if (!ranks) {
    const [solved, all] = [present.reduce((sum, row) => sum + row.solved, 0), present.length * count];
    if (!isHost(room)) return <Hidden />;
    return <Together share={solved / (all || 1)}>{t`Together: ${solved} of ${all} solved`}</Together>;
  }
  const best = Math.max(1, ...present.map(({ points = 0 }) => points));
  const lines = present
    .toSorted((a, b) => (a.place ?? rows.length + 1) - (b.place ?? rows.length + 1))
    .map(({ points = 0, ...row }) => ({
      ...row,
      score:
        kind === 'match'
          ? plural(points, { one: '# point', other: '# points' })
          : describeSolved(row.solved, count),
      share: kind === 'match' ? points / best : row.solved / count,
      isDone: row.solved === count,
    }));
  const label = kind === 'match' ? t`Running score` : t`Standings`;
  return <Lines label={label} lines={leadersWith(you, lines, most)} you={you} className={className} />;
}

/** A match's points so far. */
export function RunningScore({
  race,
  isLive,
  ...props
}: ScoresProps & Pick<RoomView, 'isLive'> & { race: Race }): ReactNode {
  const { sheet } = useSheet({ room: props.room, isLive }, race.activity);
  return (
    sheet && (
      <div>
        <h3 className="mb-[0.3em] font-display text-[1.1em]">{t`Running score`}</h3>
        <SheetScores {...props} sheet={sheet} />
      </div>
    )
  );
}

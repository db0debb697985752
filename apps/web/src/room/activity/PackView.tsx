import { t } from '@lingui/core/macro';
import type { PackPuzzle } from '@parlour/play/pack';
import { coverOf, isUnfinished } from '@parlour/play/storage';
import { parcelOn } from '@parlour/protocol/outbox';
import type { Round, Sheet } from '@parlour/protocol/schemas/activities';
import { Alert, PageFrame, useStore } from '@parlour/ui';
import { useWorkshop } from '@parlour/ui/packs';
import type { ReactElement, ReactNode } from 'react';
import { nameOf, useReadings } from '../../pack/puzzles.ts';
import { Tile } from '../../pack/Tile.tsx';
import { roomPath } from '../code.ts';
import { finishes } from '../deliver.ts';
import type { RoomView } from '../follow.ts';
import { Door, Panel } from '../Panel.tsx';
import { Play } from './Play.tsx';
import { slotOf } from './rounds.ts';
import { SheetScores } from './Scores.tsx';
import { Unread } from './Unread.tsx';
import { useSheet } from './useSheet.ts';
import { describeSolved, HOSTS_SEE, nameActivity, NO_HINTS } from './words.ts';

function puzzleOf({ id: _id, startsAt: _startsAt, ...fields }: Round): PackPuzzle {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as PackPuzzle;
}

/** Showing every puzzle also fetches every game, which is then there if the server goes. */
function Contents({ room, isLive, sheet }: RoomView & { sheet: Sheet }): ReactElement {
  const { puzzles: rounds = [], id, setAt, count } = sheet;
  const puzzles = rounds.map(puzzleOf);
  const readings = useReadings(useWorkshop(), puzzles);
  const waiting = useStore(finishes);
  const pathTo = (at: number): string => roomPath(room.code, { pack: id, puzzle: `${at + 1}` });

  const marks = rounds.map((round, at) => {
    const own = sheet.attempts.find(({ player, puzzle }) => player === room.you && puzzle === at);
    if (own?.isWon) return { isSolved: true, standing: own.assisted ? t`Solved, with help` : t`Solved` };
    if (parcelOn(round.id, waiting)) return { isSolved: true, standing: t`Solved, and waiting to be sent` };
    const isBegun = Boolean(own) || isUnfinished(coverOf(round.game, slotOf(round, setAt)));
    return { isBegun, standing: isBegun ? t`In progress` : undefined };
  });
  const solved = marks.filter(({ isSolved }) => isSolved).length;
  const next = marks.findIndex(({ isSolved }) => !isSolved);

  return (
    <PageFrame
      title={nameActivity(sheet)}
      lead={next < 0 ? t`Pack complete` : describeSolved(solved, count)}
      exit={{ label: t`Room`, to: roomPath(room.code) }}
    >
      <div className="grid grid-cols-1 gap-4">
        {!sheet.isOpen && <Alert>{t`The host has closed this pack.`}</Alert>}
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          {next >= 0 && sheet.isOpen && (
            <Door to={pathTo(next)} isPrimary>
              {solved > 0 || marks[next].isBegun ? t`Continue` : t`Start`}
            </Door>
          )}
          <p className="min-w-48 flex-1 text-sm text-muted">
            {HOSTS_SEE} {!sheet.hints && NO_HINTS}{' '}
            {!isLive && t`You are offline. Wins are kept, and sent later.`}
          </p>
        </div>
        <ol aria-label={t`Puzzles`} className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {readings.map((reading, at) => (
            <Tile
              key={at}
              at={at}
              name={nameOf(puzzles[at], at, reading.open)}
              href={pathTo(at)}
              reading={reading}
              {...marks[at]}
            />
          ))}
        </ol>
        {sheet.ranks && sheet.rows.length > 1 && (
          <Panel title={t`Standings`}>
            <SheetScores room={room} sheet={sheet} className="sm:columns-2 sm:gap-6" />
          </Panel>
        )}
      </div>
    </PageFrame>
  );
}

/** A pack that a host has set: its puzzles, or the one that the address names. */
export default function PackView({ params, ...view }: RoomView & { params: URLSearchParams }): ReactNode {
  const id = params.get('pack') ?? '';
  const puzzle = Number(params.get('puzzle')) - 1;
  const { sheet, refusal } = useSheet(view, id);
  if (!sheet) return <Unread {...view} refusal={refusal} />;
  const round = sheet.kind === 'pack' && sheet.isOpen && sheet.puzzles?.[puzzle];
  if (round) return <Play key={round.id} {...view} round={round} pack={{ sheet, puzzle }} />;
  return <Contents {...view} sheet={sheet} />;
}

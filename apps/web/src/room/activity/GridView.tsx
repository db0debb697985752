import { plural, t } from '@lingui/core/macro';
import { isolated } from '@parlour/play/words';
import { Alert, announceRefusal, PageFrame } from '@parlour/ui';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { isHost } from '../hosts.ts';
import { Door, Panel } from '../Panel.tsx';
import { RECONNECTING } from '../requests.ts';
import { Grid } from './Grid.tsx';
import { NextRound } from './NewRace.tsx';
import { SheetScores } from './Scores.tsx';
import { Look, Walk } from './Showing.tsx';
import { stuckIn } from './stuck.ts';
import { Unread } from './Unread.tsx';
import { useSheet } from './useSheet.ts';
import { describeAttempt, nameActivity } from './words.ts';

const STUCK_NAMED = 3;

/** An activity's results. A host has the grid, and from it a member's board or a walk through a puzzle. */
export default function GridView({ params, ...view }: RoomView & { params: URLSearchParams }): ReactNode {
  const { room, isLive } = view;
  const hosts = isHost(room);
  const id = params.get('of') ?? '';
  const [, navigate] = useLocation();
  const { sheet, refusal } = useSheet(view, id);
  if (!sheet?.now) return <Unread {...view} refusal={refusal} />;

  const here = roomPath(room.code, { view: 'grid', of: id });
  const exit = sheet.isOpen
    ? { label: t`Room`, to: roomPath(room.code) }
    : { label: t`History`, to: roomPath(room.code, { view: 'history' }) };
  if (!hosts)
    return (
      <PageFrame title={nameActivity(sheet)} exit={exit}>
        <div className="grid max-w-xl gap-3">
          <Panel title={t`Your results`}>
            <ol className="list-inside list-decimal">
              {sheet.puzzles?.map((round, at) => (
                <li key={round.id}>{describeAttempt(sheet.attempts.find(({ puzzle }) => puzzle === at))}</li>
              ))}
            </ol>
          </Panel>
          <Panel title={t`Standings`}>
            <SheetScores room={room} sheet={sheet} />
          </Panel>
        </div>
      </PageFrame>
    );

  const at = Number(params.get('puzzle')) - 1;
  const round = sheet.puzzles?.[at];
  const member = sheet.rows.find((row) => row.id === params.get('member'));
  if (round && member)
    return (
      <Look key={`${at} ${member.id}`} {...view} {...{ sheet, round, member }} puzzle={at} back={here} />
    );
  if (round && params.has('walk')) {
    const back = params.get('walk') === 'projector' ? roomPath(room.code, { view: 'projector' }) : here;
    return <Walk key={at} round={round} puzzle={at} back={back} />;
  }

  const isHere = (player: string): boolean => room.members.some((each) => each.id === player && each.online);
  const isInHand = (puzzle: number): boolean =>
    sheet.kind === 'pack' || sheet.puzzles?.[puzzle]?.id === room.race?.id;
  const stuck = sheet.isOpen
    ? stuckIn(sheet, isHere)
        .filter(({ puzzle }) => isInHand(puzzle))
        .slice(0, STUCK_NAMED)
    : [];
  const pathTo = (puzzle: number, player?: string): string =>
    roomPath(room.code, {
      view: 'grid',
      of: id,
      puzzle: `${puzzle + 1}`,
      ...(player ? { member: player } : { walk: 'grid' }),
    });

  function open(puzzle: number, player?: string): void {
    if (sheet?.isOpen && sheet.kind === 'match' && sheet.puzzles?.[puzzle].startsAt === null)
      announceRefusal(t`That round has not been raced yet.`);
    else navigate(pathTo(puzzle, player));
  }

  return (
    <PageFrame
      title={nameActivity(sheet)}
      exit={exit}
      className="max-w-none! [&_main>div]:mt-2"
      nav={room.race?.activity === id && <NextRound room={room} />}
    >
      <div className="grid grid-cols-1 gap-3">
        {!isLive && <Alert>{RECONNECTING}</Alert>}
        <p className="text-sm text-muted">
          {t`Choose an unfinished cell to see that board, or a puzzle’s number to walk through it. A star marks help taken.`}
        </p>
        {sheet.isOpen && (
          <section aria-label={t`Stuck longest`} className="flex min-h-11 flex-wrap items-center gap-2">
            <h2 className="caption">{t`Stuck longest`}</h2>
            {stuck.length === 0 && <p className="text-sm text-muted">{t`Nobody, for now.`}</p>}
            {stuck.map(({ player, puzzle, movedAt }) => {
              const name = isolated(sheet.rows.find((row) => row.id === player)?.name ?? '');
              const number = puzzle + 1;
              return (
                <Door key={player} to={pathTo(puzzle, player)}>
                  {plural(Math.floor((sheet.now - movedAt) / 60_000), {
                    one: `${name}, # minute on puzzle ${number}`,
                    other: `${name}, # minutes on puzzle ${number}`,
                  })}
                </Door>
              );
            })}
          </section>
        )}
        <Grid sheet={sheet} stuck={stuck} isHere={isHere} onOpen={open} />
      </div>
    </PageFrame>
  );
}

import { Alert, announceRefusal, ContestContext, PageFrame, type Contest } from '@parlour/ui';
import { useMemo, type ReactElement } from 'react';
import { roomPath } from '../code.ts';
import type { Race, RoomView } from '../types.ts';
import { RunningContext } from './context.ts';
import { Countdown } from './Countdown.tsx';
import { RaceFrame } from './RaceFrame.tsx';
import { useRacing } from './useRacing.ts';
import { useCountdown } from './useSecondsSince.ts';
import { nameRace, NOT_LOADED, STAY } from './words.ts';

/** The countdown, and then the game's own page on the race's board. */
export function RacePlay(props: RoomView & { race: Race }): ReactElement {
  const { room, race, skew } = props;
  const { racing, hasFailed } = useRacing(race.game);
  const left = useCountdown(race.startsAt, skew);
  // A slot of its own, so that nothing played on this board before gives a head start, or is lost.
  const slot = `race:${race.id}:${race.startsAt}`;
  const query = String(
    new URLSearchParams({ board: race.board, ...(race.swaps && { swaps: String(race.swaps) }) }),
  );

  const game = useMemo(() => {
    const contest: Contest = {
      query,
      slot,
      session: { open: () => announceRefusal(STAY) },
      Frame: RaceFrame,
    };
    return (
      racing && (
        <ContestContext value={contest}>
          <racing.Page />
        </ContestContext>
      )
    );
  }, [racing, query, slot]);

  if (racing && left === 0) return <RunningContext value={{ ...props, racing, slot }}>{game}</RunningContext>;
  return (
    <PageFrame
      title="Get ready"
      lead={nameRace(race)}
      exit={{ label: 'Room', to: roomPath(room.code) }}
      className="text-center [&_main>p]:mx-auto"
    >
      {hasFailed ? <Alert>{NOT_LOADED}</Alert> : left > 0 && <Countdown left={left} />}
    </PageFrame>
  );
}

import { t } from '@lingui/core/macro';
import { queryOf } from '@parlour/play';
import type { Race, Room } from '@parlour/protocol/schemas/rooms';
import { Alert, announce, announceRefusal, ContestContext, PageFrame, type Contest } from '@parlour/ui';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { Countdown, useCountdown } from './clock.tsx';
import { isHostWatching, useRaceGame } from './NewRace.tsx';
import { RaceFrame } from './RaceFrame.tsx';
import { RunningContext } from './useReporting.ts';
import { nameRace, NOT_LOADED } from './words.ts';

/** The countdown, and then the game's own page on the race's board. */
export function RacePlay(props: RoomView & { race: Race }): ReactElement {
  const { room, race, skew } = props;
  const { value: Page, hasFailed } = useRaceGame(race.game);
  const left = useCountdown(race.startsAt, skew);
  // A slot of its own, so that nothing played on this board before gives a head start, or is lost.
  const slot = `race:${race.id}:${race.startsAt}`;
  const terms = Page?.view.puzzle.terms ?? [];
  const query = queryOf({
    board: race.board,
    ...Object.fromEntries(terms.map((term) => [term, Number(race[term])])),
  });

  const game = useMemo(() => {
    const contest: Contest = {
      query,
      slot,
      session: { open: () => announceRefusal(t`Leave the race to open another puzzle.`) },
      isRace: true,
      Frame: RaceFrame,
    };
    return (
      Page && (
        <ContestContext value={contest}>
          <Page />
        </ContestContext>
      )
    );
  }, [Page, query, slot]);

  if (Page && left === 0)
    return <RunningContext value={{ ...props, view: Page.view, slot }}>{game}</RunningContext>;
  return (
    <PageFrame
      title={t`Get ready`}
      lead={nameRace(race)}
      exit={{ label: t`Room`, to: roomPath(room.code) }}
      className="text-center [&_main>p]:mx-auto"
    >
      {hasFailed ? <Alert>{NOT_LOADED}</Alert> : left > 0 && <Countdown left={left} />}
    </PageFrame>
  );
}

/** Takes the player to a race as it is set, and back to the room from one that has gone. */
export function useStartingGun(room: Room | undefined, params: URLSearchParams): void {
  const [, navigate] = useLocation();
  const hasLooked = useRef(false);

  const follow = useEffectEvent(() => {
    if (!room) return;
    const { race, code } = room;
    // One that was running before the player came is theirs to join or not.
    const isNew = race && (hasLooked.current || race.startsAt > room.now);
    const playing = params.get('race');
    hasLooked.current = true;
    if (params.has('view') || playing === race?.id) return;
    if (isNew) {
      const watches = room.you === room.hostId && isHostWatching.read();
      navigate(roomPath(code, watches ? { view: 'projector' } : { race: race.id }), {
        replace: playing !== null,
      });
    } else if (playing !== null) {
      navigate(roomPath(code), { replace: true });
      announce(t`That race has ended.`);
    }
  });

  const [roomId, raceId] = [room?.id, room?.race?.id];
  useEffect(() => follow(), [roomId, raceId]);
}

import { t } from '@lingui/core/macro';
import { queryOf } from '@parlour/play';
import type { Round } from '@parlour/protocol/schemas/activities';
import type { Room } from '@parlour/protocol/schemas/rooms';
import {
  Alert,
  announce,
  announceRefusal,
  ContestContext,
  PageFrame,
  type Contest,
  type GamePage,
} from '@parlour/ui';
import { useEffect, useEffectEvent, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { noteAnswered } from '../calls.tsx';
import { roomPath } from '../code.ts';
import { isHost } from '../hosts.ts';
import { lastChoices } from './choices.tsx';
import { Countdown, useCountdown } from './clock.tsx';
import { PlayFrame } from './PlayFrame.tsx';
import { slotOf, termsIn, useGame } from './rounds.ts';
import { RunningContext, type Playing } from './useReporting.ts';
import { nameRace, NOT_LOADED } from './words.ts';

interface BoardProps extends Pick<Contest, 'slot' | 'Frame'> {
  Page: GamePage;
  round: Round;
  isRace?: boolean;
}

/** A game's own page on a round's board. */
export function RoundBoard({ Page, round, slot, Frame, isRace }: BoardProps): ReactElement {
  const query = queryOf(termsIn(round, Page.view.puzzle.terms));
  return useMemo(() => {
    const session = { open: () => announceRefusal(t`Go back to the room to open another puzzle.`) };
    return (
      <ContestContext value={{ query, slot, session, isRace, keepsWin: true, Frame }}>
        <Page />
      </ContestContext>
    );
  }, [Page, query, slot, isRace, Frame]);
}

/** A race's countdown, and then the game. */
export function Play(props: Playing): ReactNode {
  const { room, round, race, pack, skew } = props;
  const { value: Page, hasFailed } = useGame(round.game);
  const left = useCountdown(race?.startsAt ?? 0, skew);
  const slot = slotOf(round, pack?.sheet.setAt);

  if (Page && left === 0)
    return (
      <RunningContext value={{ ...props, view: Page.view, slot }}>
        <RoundBoard Page={Page} round={round} slot={slot} Frame={PlayFrame} isRace={Boolean(race)} />
      </RunningContext>
    );
  if (!race && !hasFailed) return null;
  return (
    <PageFrame
      title={t`Get ready`}
      lead={race && nameRace(race)}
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
    if (race) noteAnswered({ to: 'race', id: race.id });
    // A projector must never show the board. It tells a member of the race instead.
    const stays = isHost(room) ? params.has('view') : params.get('view') === 'projector';
    if (stays || playing === race?.id) return;
    if (isNew) {
      const watches = isHost(room) && lastChoices.read().isWatching;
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

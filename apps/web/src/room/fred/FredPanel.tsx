import { t } from '@lingui/core/macro';
import type { Game } from '@parlour/fred/rules';
import { isolated, listOf } from '@parlour/play/words';
import { roomApi } from '@parlour/protocol/client';
import type { Fred, Room } from '@parlour/protocol/schemas/rooms';
import { announce, Button, Dialog } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';

import { roomPath } from '../code.ts';
import { isHost } from '../hosts.ts';
import { Confirm, Panel } from '../Panel.tsx';
import { FredForm } from './FredForm.tsx';

function describe({ game: { setup, turn } }: Fred<Game>): string {
  const names = listOf(setup.seats.map(({ name }) => isolated(name)));
  const isOver = turn.stage === 'over';
  if (setup.mode === 'duel') return isOver ? t`${names} played a duel.` : t`${names} are playing a duel.`;
  return isOver ? t`${names} played as a team.` : t`${names} are playing as a team.`;
}

/** The lobby's way to Fred. */
export function FredPanel({ room }: { room: Room }): ReactNode {
  const { code, you } = room;
  const fred = room.fred as Fred<Game> | null;
  const [dialog, setDialog] = useState<'start' | 'end'>();
  const close = (): void => setDialog(undefined);
  const hosts = isHost(room);
  if (!fred && !hosts) return null;
  const isOn = fred && fred.game.turn.stage !== 'over';
  return (
    <Panel title={t`Fabulous Fred`}>
      <p className="text-muted">
        {fred
          ? describe(fred)
          : t`Play as a team or duel, each on their own phone. This screen plays the sequence.`}
      </p>
      <div className="flex flex-wrap gap-2">
        {fred && (
          <Link
            href={roomPath(code, { fred: fred.id })}
            className={`button ${isOn ? 'button-primary' : 'button-plain'}`}
          >
            {!isOn
              ? t`See the result`
              : you === fred.screen || fred.players.includes(you)
                ? t`Back to the game`
                : t`Watch the game`}
          </Link>
        )}
        {hosts && <Button onClick={() => setDialog('start')}>{t`Play Fred`}</Button>}
        {hosts && isOn && <Button onClick={() => setDialog('end')}>{t`End the game`}</Button>}
      </div>
      {dialog === 'start' && (
        <Dialog small title={t`Play Fred`} onClose={close}>
          <FredForm room={room} />
        </Dialog>
      )}
      {dialog === 'end' && fred && (
        <Confirm
          action={t`End the game`}
          consequence={t`It stops for everyone, with no result.`}
          act={() => roomApi.remove(code, 'fred', fred.id)}
          onClose={close}
        />
      )}
    </Panel>
  );
}

/** Takes the host and the players to a game of Fred that is dealt while they are in the room, and back from one that has gone. */
export function useCallToFred(room: Room | undefined, params: URLSearchParams): void {
  const [, navigate] = useLocation();
  const hasSeenRoom = useRef(false);
  const answer = useEffectEvent(() => {
    if (!room) return;
    const { fred, you, code } = room;
    const isNew = hasSeenRoom.current;
    hasSeenRoom.current = true;
    if (isNew && fred && !params.has('fred') && [fred.screen, ...fred.players].includes(you))
      navigate(roomPath(code, { fred: fred.id }));
    // A race that has replaced the game takes the player there itself.
    else if (!fred && params.has('fred') && !(isNew && room.race)) {
      navigate(roomPath(code), { replace: true });
      announce(t`That game has ended.`);
    }
  });
  const dealt = room && (room.fred?.id ?? null);
  useEffect(() => answer(), [dealt]);

  // Only one screen plays the sequence, so a move made while it shows something else brings it back.
  const lastStep = useRef<number>(undefined);
  const comeBack = useEffectEvent(() => {
    const fred = room?.fred as Fred<Game> | null | undefined;
    const hasMoved = fred && lastStep.current !== undefined && fred.step > lastStep.current;
    lastStep.current = fred?.step;
    if (
      room &&
      hasMoved &&
      fred.screen === room.you &&
      fred.game.turn.stage === 'playing' &&
      !params.has('fred')
    )
      navigate(roomPath(room.code, { fred: fred.id }));
  });
  const step = room?.fred?.step;
  useEffect(() => comeBack(), [step]);
}

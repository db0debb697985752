import { t } from '@lingui/core/macro';
import type { Game } from '@parlour/fred/rules';
import { isolated } from '@parlour/play/words';
import { asCallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import type { Fred, FredBody, MoveBody, Room } from '@parlour/protocol/schemas/rooms';
import { Alert, lazyPart } from '@parlour/ui';
import { loadWords } from '@parlour/ui/language';
import { useEffect, useState, type ReactElement } from 'react';
import { roomPath } from '../code.ts';
import { RECONNECTING, useRoomTask } from '../requests.ts';
import { createSender } from './sender.ts';

// Not imported outright, which would take Fred's toy out of the one file that his own page loads.
const RemoteTable = lazyPart(async () => {
  await loadWords('fred');
  return import('@parlour/fred/remote');
});

function withIsolatedNames(fred: Fred<Game>): Fred<Game> {
  const { setup } = fred.game;
  const seats = setup.seats.map((seat) => ({ ...seat, name: isolated(seat.name) }));
  return { ...fred, game: { ...fred.game, setup: { ...setup, seats } } };
}

/** Joins Fred's table to the room's server. Give each game a key of its own. */
export function FredTable({ room, isLive }: { room: Room; isLive: boolean }): ReactElement {
  const fred = room.fred as Fred<Game>;
  const { code, you, members } = room;
  const [replied, setReplied] = useState(fred);
  const [isUnanswered, setUnanswered] = useState(false);
  const [sender] = useState(createSender);
  const { run, alert } = useRoomTask();
  useEffect(() => sender.stop, [sender]);

  // A move's reply and the stream race each other.
  const state = replied.step > fred.step ? replied : fred;
  const { mode, level, lives } = fred.game.setup;

  async function post(body: MoveBody): Promise<void> {
    try {
      setReplied((await roomApi.move(code, fred.id, body)) as Fred<Game>);
      setUnanswered(false);
    } catch (error) {
      setUnanswered(!asCallError(error).isRefusal);
      throw error;
    }
  }

  const rematch = (): void =>
    run(() => roomApi.startFred(code, { mode, level, lives, players: fred.players } as FredBody));

  return (
    <RemoteTable
      state={withIsolatedNames(state)}
      you={you}
      hostId={fred.screen}
      online={members.filter(({ id, online }) => online || id === you).map(({ id }) => id)}
      send={(move) => sender.send(state.step, (step) => post({ step, move }))}
      rematch={you === fred.screen ? rematch : undefined}
      exit={{ label: t`Room`, to: roomPath(code) }}
      alert={isLive && !isUnanswered ? alert : <Alert>{RECONNECTING}</Alert>}
    />
  );
}

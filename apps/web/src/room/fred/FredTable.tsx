import { isolated } from '@parlour/play';
import { Alert, lazyPart } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { asRoomError, call, roomRoute } from '../api.ts';
import { roomPath } from '../code.ts';
import type { Fred, Room } from '../types.ts';
import { useRoomTask } from '../useRoomTask.ts';
import { RECONNECTING } from '../words.ts';
import { createSender } from './sender.ts';

// Not imported outright, which would take Fred's toy out of the one file that his own page loads.
const RemoteTable = lazyPart(() => import('@parlour/fred/remote'));

function withIsolatedNames(fred: Fred): Fred {
  const { setup } = fred.game;
  const seats = setup.seats.map((seat) => ({ ...seat, name: isolated(seat.name) }));
  return { ...fred, game: { ...fred.game, setup: { ...setup, seats } } };
}

/** Joins Fred's table to the room's server. Give each game a key of its own. */
export function FredTable({ room, fred, isLive }: { room: Room; fred: Fred; isLive: boolean }): ReactElement {
  const { code, you, hostId, members } = room;
  const [replied, setReplied] = useState(fred);
  const [isUnanswered, setUnanswered] = useState(false);
  const [sender] = useState(createSender);
  const { run, alert } = useRoomTask();
  useEffect(() => sender.stop, [sender]);

  // A move's reply and the stream race each other.
  const state = replied.step > fred.step ? replied : fred;
  const { mode, level, lives } = fred.game.setup;

  async function post(body: object): Promise<void> {
    try {
      setReplied(await call<Fred>('POST', roomRoute(code, 'fred', fred.id, 'moves'), body));
      setUnanswered(false);
    } catch (error) {
      setUnanswered(!asRoomError(error).isFinal);
      throw error;
    }
  }

  const rematch = (): void =>
    run(() => call('POST', roomRoute(code, 'fred'), { mode, level, lives, players: fred.players }));

  return (
    <RemoteTable
      state={withIsolatedNames(state)}
      you={you}
      hostId={hostId}
      online={members.filter(({ id, online }) => online || id === you).map(({ id }) => id)}
      send={(move) => sender.send(state.step, (step) => post({ step, move }))}
      rematch={you === hostId ? rematch : undefined}
      exit={{ label: 'Room', to: roomPath(code) }}
      alert={isLive && !isUnanswered ? alert : <Alert>{RECONNECTING}</Alert>}
    />
  );
}

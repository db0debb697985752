import { isolated, listOf } from '@parlour/play';
import { Button, Dialog } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { call, roomRoute } from '../api.ts';
import { roomPath } from '../code.ts';
import { Confirm } from '../Confirm.tsx';
import { Panel } from '../Panel.tsx';
import type { Fred, Room } from '../types.ts';
import { FredForm } from './FredForm.tsx';

function describe({ game: { setup, turn } }: Fred): string {
  const names = listOf(setup.seats.map(({ name }) => isolated(name)));
  return `${names} ${turn.stage === 'over' ? 'played' : 'are playing'} ${setup.mode === 'duel' ? 'a duel' : 'as a team'}.`;
}

/** The lobby's way to Fred. */
export function FredPanel({ room }: { room: Room }): ReactNode {
  const { code, fred, you } = room;
  const [dialog, setDialog] = useState<'start' | 'end'>();
  const close = (): void => setDialog(undefined);
  const isHost = you === room.hostId;
  if (!fred && !isHost) return null;
  const isOn = fred && fred.game.turn.stage !== 'over';
  return (
    <Panel title="Fabulous Fred">
      <p className="text-muted">
        {fred
          ? describe(fred)
          : 'Play as a team or duel, each on their own phone. This screen plays the sequence.'}
      </p>
      <div className="flex flex-wrap gap-2">
        {fred && (
          <Link
            href={roomPath(code, { fred: fred.id })}
            className={`button ${isOn ? 'button-primary' : 'button-plain'}`}
          >
            {!isOn
              ? 'See the result'
              : isHost || fred.players.includes(you)
                ? 'Back to the game'
                : 'Watch the game'}
          </Link>
        )}
        {isHost && <Button onClick={() => setDialog('start')}>Play Fred</Button>}
        {isHost && isOn && <Button onClick={() => setDialog('end')}>End the game</Button>}
      </div>
      {dialog === 'start' && (
        <Dialog small title="Play Fred" onClose={close}>
          <FredForm room={room} />
        </Dialog>
      )}
      {dialog === 'end' && fred && (
        <Confirm
          action="End the game"
          consequence="It stops for everyone, with no result."
          act={() => call('DELETE', roomRoute(code, 'fred', fred.id))}
          onClose={close}
        />
      )}
    </Panel>
  );
}

import { Button } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { call, roomRoute } from '../api.ts';
import { roomPath } from '../code.ts';
import { Confirm } from '../Confirm.tsx';
import { Panel } from '../Panel.tsx';
import type { Room } from '../types.ts';
import { NewRace } from './NewRace.tsx';
import { Standings } from './Standings.tsx';
import { standingsOf } from './places.ts';
import { nameRace } from './words.ts';

export function RacePanel({ room }: { room: Room }): ReactElement {
  const { race, code, you } = room;
  const [isClearing, setClearing] = useState(false);
  const isHost = you === room.hostId;
  const standings = race ? standingsOf(room, race) : [];
  const mine = standings.find(({ id }) => id === you);
  const invitation = isHost
    ? 'Everyone here gets the same board, on one countdown.'
    : 'When the host starts one, it opens here by itself.';
  return (
    <Panel title="Race" aside={race && <p className="min-w-0 text-sm text-muted">{nameRace(race)}</p>}>
      {race ? (
        <Standings
          standings={standings}
          you={you}
          className={standings.length > 8 ? 'gap-6 sm:columns-2' : ''}
        />
      ) : (
        <p className="text-muted">{invitation}</p>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {race && !mine?.result && (
          <Link href={roomPath(code, { race: race.id })} className="button button-primary">
            {mine ? 'Back to the race' : 'Join the race'}
          </Link>
        )}
        {isHost && <NewRace room={room} />}
        {(race || isHost) && (
          <Link href={roomPath(code, { view: 'projector' })} className="button button-plain">
            Projector view
          </Link>
        )}
        {race && isHost && (
          <Button look="quiet" className="text-muted" onClick={() => setClearing(true)}>
            End the race
          </Button>
        )}
      </div>
      {race && isClearing && (
        <Confirm
          action="End the race"
          consequence="It stops for everyone, and its results are cleared away."
          act={() => call('DELETE', roomRoute(code, 'races', race.id))}
          onClose={() => setClearing(false)}
        />
      )}
    </Panel>
  );
}

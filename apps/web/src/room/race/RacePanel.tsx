import { t } from '@lingui/core/macro';
import { roomApi } from '@parlour/protocol/client';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { Button } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { roomPath } from '../code.ts';
import { Confirm, Panel } from '../Panel.tsx';
import { NewRace } from './NewRace.tsx';
import { standingsOf } from './places.ts';
import { Standings } from './Standings.tsx';
import { nameRace, UNCERTAIN } from './words.ts';

export function RacePanel({ room }: { room: Room }): ReactElement {
  const { race, code, you } = room;
  const [isClearing, setClearing] = useState(false);
  const isHost = you === room.hostId;
  const standings = race ? standingsOf(room, race) : [];
  const mine = standings.find(({ id }) => id === you);
  const invitation = isHost
    ? t`Everyone here gets the same board, on one countdown.`
    : t`When the host starts one, it opens here by itself.`;
  return (
    <Panel title={t`Race`} aside={race && <p className="min-w-0 text-sm text-muted">{nameRace(race)}</p>}>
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
            {mine ? t`Back to the race` : t`Join the race`}
          </Link>
        )}
        {isHost && <NewRace room={room} />}
        {(race || isHost) && (
          <Link href={roomPath(code, { view: 'projector' })} className="button button-plain">
            {t`Projector view`}
          </Link>
        )}
        {race && isHost && (
          <Button look="quiet" className="text-muted" onClick={() => setClearing(true)}>
            {t`End the race`}
          </Button>
        )}
      </div>
      {room.earlier.map((ended) => (
        <section key={ended.id} className="grid gap-2 border-t border-line pt-3">
          <h3 className="caption">{t`A win came late for an earlier race (${nameRace(ended)})`}</h3>
          <Standings standings={standingsOf(room, ended)} you={you} />
        </section>
      ))}
      {[race, ...room.earlier].some((each) => each?.results.some(({ uncertain }) => uncertain)) && (
        <p className="text-sm text-muted">{UNCERTAIN}</p>
      )}
      {race && isClearing && (
        <Confirm
          action={t`End the race`}
          consequence={t`It stops for everyone, and its results leave this page.`}
          act={() => roomApi.remove(code, 'races', race.id)}
          onClose={() => setClearing(false)}
        />
      )}
    </Panel>
  );
}

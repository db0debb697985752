import { t } from '@lingui/core/macro';
import { roomApi } from '@parlour/protocol/client';
import { Button } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { roomPath } from '../code.ts';
import type { RoomView } from '../follow.ts';
import { isHost } from '../hosts.ts';
import { Confirm, Door, Panel } from '../Panel.tsx';
import { NewRace, NextRound } from './NewRace.tsx';
import { RaceScores, RunningScore } from './Scores.tsx';
import { nameRace, UNCERTAIN } from './words.ts';

export function RacePanel({ room, isLive }: RoomView): ReactElement {
  const { race, code, you } = room;
  const [isClearing, setClearing] = useState(false);
  const hosts = isHost(room);
  const invitation = hosts
    ? t`Everyone here gets the same board, on one countdown.`
    : t`When the host starts one, it opens here by itself.`;
  const ending = race?.match ? t`End the match` : t`End the race`;
  const columns = room.members.length > 8 ? 'sm:columns-2 sm:gap-6' : '';
  return (
    <Panel
      title={race?.match ? t`Match` : t`Race`}
      aside={race && <p className="min-w-0 text-sm text-muted">{nameRace(race)}</p>}
    >
      {!race && <p className="text-muted">{invitation}</p>}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {hosts && <NextRound room={room} />}
        {race && !race.results.some(({ id }) => id === you) && (
          <Door to={roomPath(code, { race: race.id })} isPrimary={!hosts}>
            {race.progress[you] ? t`Back to the race` : t`Join the race`}
          </Door>
        )}
        {hosts && <NewRace room={room} />}
        {race && hosts && <Door to={roomPath(code, { view: 'grid', of: race.activity })}>{t`Grid`}</Door>}
        {(race?.ranks || hosts) && (
          <Door to={roomPath(code, { view: 'projector' })}>{t`Projector view`}</Door>
        )}
        {race && hosts && (
          <Button look="quiet" className="text-muted" onClick={() => setClearing(true)}>
            {ending}
          </Button>
        )}
      </div>
      {race && <RaceScores room={room} race={race} className={columns} />}
      {race?.match && race.ranks && (
        <RunningScore room={room} race={race} isLive={isLive} className={columns} />
      )}
      {room.earlier.map((ended) => (
        <section key={ended.id} className="grid gap-2 border-t border-line pt-3">
          <h3 className="caption">{t`A win came late for an earlier race (${nameRace(ended)})`}</h3>
          <RaceScores room={room} race={ended} />
        </section>
      ))}
      {[race, ...room.earlier].some(
        (each) => each?.ranks && each.results.some(({ uncertain }) => uncertain),
      ) && <p className="text-sm text-muted">{UNCERTAIN}</p>}
      {race && isClearing && (
        <Confirm
          action={ending}
          consequence={t`It stops for everyone. Its results stay in History.`}
          act={() => roomApi.remove(code, 'races', race.id)}
          onClose={() => setClearing(false)}
        />
      )}
    </Panel>
  );
}

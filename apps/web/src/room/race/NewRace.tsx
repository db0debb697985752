import { createStore } from '@parlour/play';
import { Alert, Button, Choice, Dialog, Toggle, useStore } from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { call, roomRoute } from '../api.ts';
import { GAME_IDS, GAMES } from '../games.ts';
import type { RaceGame, Room } from '../types.ts';
import { BoardForm, type Source } from './BoardForm.tsx';
import { useRacing } from './useRacing.ts';
import { NOT_LOADED } from './words.ts';

/** The host has chosen the projector view for their races, in place of the board. */
export const isHostWatching = createStore(false);

const lastGame = createStore<RaceGame>('queener');

const SOURCES: { value: Source; label: string }[] = [
  { value: 'generated', label: 'Generated' },
  { value: 'level', label: 'A level' },
  { value: 'own', label: 'Your own' },
];

function Form({
  room,
  canRace,
  onStarted,
}: {
  room: Room;
  canRace: boolean;
  onStarted(): void;
}): ReactElement {
  const game = useStore(lastGame);
  const isWatching = useStore(isHostWatching);
  const [source, setSource] = useState<Source>('generated');
  const { racing, hasFailed } = useRacing(game);
  return (
    <div className="grid min-h-72 grid-cols-1 content-start gap-3">
      <Choice
        label="Game"
        value={game}
        options={GAME_IDS.map((value) => ({ value, label: GAMES[value].title }))}
        onChange={lastGame.write}
      />
      <Choice label="Board" value={source} options={SOURCES} onChange={setSource} />
      {hasFailed && <Alert>{NOT_LOADED}</Alert>}
      {racing && (
        <BoardForm
          key={game}
          racing={racing}
          source={source}
          onChosen={(terms) =>
            call('POST', roomRoute(room.code, 'races'), { game, ...terms }).then(onStarted)
          }
        >
          {canRace && (
            <Toggle checked={isWatching} onChange={isHostWatching.write}>
              Watch on this screen, and do not race
            </Toggle>
          )}
          {(room.race || room.fred) && (
            <p className="text-sm text-muted">{`This ends the room’s ${room.race ? 'present race' : 'game of Fred'}.`}</p>
          )}
        </BoardForm>
      )}
    </div>
  );
}

/** The host's button, and the form behind it. */
export function NewRace({ room, canRace = true }: { room: Room; canRace?: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button look={room.race ? 'plain' : 'primary'} onClick={() => setOpen(true)}>
        New race
      </Button>
      {isOpen && (
        <Dialog small title="New race" onClose={close}>
          <Form room={room} canRace={canRace} onStarted={close} />
        </Dialog>
      )}
    </>
  );
}

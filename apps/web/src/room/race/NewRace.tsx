import { t } from '@lingui/core/macro';
import { createStore } from '@parlour/play';
import { roomApi } from '@parlour/protocol/client';
import type { Room } from '@parlour/protocol/schemas/rooms';
import {
  Alert,
  Button,
  Choice,
  Dialog,
  loadGame,
  Toggle,
  useLoaded,
  useStore,
  type GamePage,
} from '@parlour/ui';
import { useState, type ReactElement } from 'react';
import { USUAL_GAME } from '../../catalogue.ts';
import { raceGames } from '../deliver.ts';
import { BoardForm, type Source } from './BoardForm.tsx';
import { NOT_LOADED } from './words.ts';

/** The host has chosen the projector view for their races, in place of the board. */
export const isHostWatching = createStore(false);

const lastGame = createStore(USUAL_GAME);

const loadRaceGame = async (game: string): Promise<GamePage> =>
  loadGame(raceGames.filter(({ id }) => id === game)[0]);

/** A game's page, with its view, once it has come. */
export const useRaceGame = (game: string): { value?: GamePage; hasFailed?: boolean } =>
  useLoaded(game, loadRaceGame);

const SOURCES: { value: Source; label: string }[] = [
  { value: 'generated', label: t`Generated` },
  { value: 'level', label: t`A level` },
  { value: 'own', label: t`Your own` },
];

interface FormProps {
  room: Room;
  canRace: boolean;
  onStarted(): void;
}

function Form({ room, canRace, onStarted }: FormProps): ReactElement {
  const game = useStore(lastGame);
  const isWatching = useStore(isHostWatching);
  const [source, setSource] = useState<Source>('generated');
  const { value: page, hasFailed } = useRaceGame(game);
  return (
    <div className="grid min-h-72 grid-cols-1 content-start gap-3">
      <Choice
        label={t`Game`}
        value={game}
        options={raceGames.map(({ id, title }) => ({ value: id, label: title }))}
        onChange={lastGame.write}
      />
      <Choice label={t`Board`} value={source} options={SOURCES} onChange={setSource} />
      {hasFailed && <Alert>{NOT_LOADED}</Alert>}
      {page && (
        <BoardForm
          key={game}
          view={page.view}
          source={source}
          onChosen={(terms) => roomApi.startRace(room.code, { game, ...terms }).then(onStarted)}
        >
          {canRace && (
            <Toggle checked={isWatching} onChange={isHostWatching.write}>
              {t`Watch on this screen, and do not race`}
            </Toggle>
          )}
          {(room.race || room.fred) && (
            <p className="text-sm text-muted">
              {room.race ? t`This ends the room’s present race.` : t`This ends the room’s game of Fred.`}
            </p>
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
        {t`New race`}
      </Button>
      {isOpen && (
        <Dialog small title={t`New race`} onClose={close}>
          <Form room={room} canRace={canRace} onStarted={close} />
        </Dialog>
      )}
    </>
  );
}

import { t } from '@lingui/core/macro';
import { roomApi } from '@parlour/protocol/client';
import type { Room } from '@parlour/protocol/schemas/rooms';
import { Alert, Button, Choice, Dialog, useStore } from '@parlour/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { USUAL_GAME } from '../../catalogue.ts';
import { raceGames } from '../deliver.ts';
import { useRoomTask } from '../requests.ts';
import { BoardForm } from './BoardForm.tsx';
import { ChoiceToggles, choose, lastChoices, type Last } from './choices.tsx';
import { useGame } from './rounds.ts';
import { describeReplacing, NOT_LOADED } from './words.ts';

const SOURCES: { value: Last['source']; label: string }[] = [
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
  const { source, hints, ranks, ...last } = useStore(lastChoices);
  const game = raceGames.some(({ id }) => id === last.game) ? last.game : USUAL_GAME;
  const { value: page, hasFailed } = useGame(game);
  return (
    <div className="grid min-h-72 grid-cols-1 content-start gap-3 [&_.choice]:flex-wrap">
      <Choice
        label={t`Game`}
        value={game}
        options={raceGames.map(({ id, title }) => ({ value: id, label: title }))}
        onChange={(chosen) => choose({ game: chosen })}
      />
      <Choice
        label={t`Board`}
        value={source}
        options={SOURCES}
        onChange={(chosen) => choose({ source: chosen })}
      />
      {hasFailed && <Alert>{NOT_LOADED}</Alert>}
      {page && (
        <BoardForm
          key={game}
          view={page.view}
          onChosen={(terms) =>
            roomApi.set(room.code, 'races', { game, ...terms, hints, ranks }).then(onStarted)
          }
        >
          <ChoiceToggles canRace={canRace} />
          <p className="text-sm text-muted empty:hidden">{describeReplacing(room)}</p>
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
      <Button look={room.race || room.packs.length > 0 ? 'plain' : 'primary'} onClick={() => setOpen(true)}>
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

/** For a host, while a match has a round to come. */
export function NextRound({ room: { code, race } }: { room: Room }): ReactNode {
  const { run, alert } = useRoomTask();
  const next = (race?.match?.round ?? 0) + 1;
  if (!race?.match || next >= race.match.rounds) return null;
  return (
    <>
      <Button
        look="primary"
        icon="next"
        onClick={() => run(() => roomApi.startRound(code, race.activity, next))}
      >
        {t`Start round ${next + 1}`}
      </Button>
      {alert}
    </>
  );
}

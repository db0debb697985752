import { Alert, chordWords, CommandButton, GameFrame, GameWorld, Stat, Toggle, useStore } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useEffectEvent, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { CurrentTurn } from '../../ecs/traits.ts';
import { runOf } from '../../rules/index.ts';
import RoomLights from '../lights/RoomLights.tsx';
import { linkedLights, options } from '../records.ts';
import { Result } from '../Result.tsx';
import { ToyButton } from '../toy/Buttons.tsx';
import { Pads } from '../toy/Pads.tsx';
import { Screen } from '../toy/Screen.tsx';
import { Casing } from '../toy/Toy.tsx';
import { useKeyCaps } from '../useKeyCaps.ts';
import { usePlayback } from '../views.ts';
import { nameOf } from '../words.ts';
import { Caller } from './Caller.tsx';
import { useControls, type Judge } from './handlers.ts';
import { remoteKeymap, REPLAY } from './keys.ts';
import { gameAt, mirrorActions } from './mirror.ts';
import { Rules } from './Rules.tsx';
import { canSkip, isHeldUp, isHost, isMyTurn, type Seating } from './seating.ts';
import { canStayAwake, useWakeLock } from './useWakeLock.ts';
import { briefOf, describeAbsence, HOST_AWAY, skipLabel, whoseTurn } from './words.ts';

interface RemoteTableProps extends Seating, Judge {
  exit: { label: string; to: string };
  /** Trouble with the connection. */
  alert?: ReactNode;
}

function Table(props: RemoteTableProps): ReactElement {
  const { state, you, hostId, online, rematch } = props;
  const game = gameAt(props);
  const { setup, turn } = game;
  const chords = useKeyCaps(setup.level);
  const caps = chords.map(chordWords);
  const [keymap] = useState(() => remoteKeymap(setup.level));
  const { handlers, press, play, cheat, replay } = useControls(props, props, caps);
  const { hold } = usePlayback();
  const { speak } = useStore(options);
  const lights = useStore(linkedLights);
  const isOver = turn.stage === 'over';
  useWakeLock(!isOver);

  const skip = canSkip(props) && (
    <CommandButton command="skip" className="col-span-full">
      {skipLabel(game)}
    </CommandButton>
  );
  return (
    <GameFrame
      title="Fabulous Fred"
      subtitle={nameOf(setup)}
      className="fred"
      exit={props.exit}
      keymap={keymap}
      handlers={handlers}
      help={<Rules setup={setup} />}
      restartLabel={REPLAY}
      brief={briefOf(props, canStayAwake())}
      stats={setup.seats.map(({ name }, seat) => (
        <Stat
          key={seat}
          label={state.players[seat] === you ? 'You' : online.includes(state.players[seat]) ? 'Here' : 'Away'}
        >
          <span className="inline-block max-w-28 truncate align-bottom">{name}</span>
        </Stat>
      ))}
      banner={<Result />}
      notes={isHeldUp(props) && <p className="px-1 text-sm">{describeAbsence(game)}</p>}
      controls={
        isOver
          ? rematch && (
              <CommandButton command="act" look="primary" className="col-span-full" onClick={rematch}>
                Play again
              </CommandButton>
            )
          : isHeldUp(props) && skip
      }
      menu={
        isHost(props) && (
          <>
            {skip}
            {handlers.speak && (
              <Toggle checked={speak} onChange={(checked) => options.change({ speak: checked })}>
                Speak the sequence (screen reader)
              </Toggle>
            )}
            <CommandButton command="lights" icon="hint" className="col-span-full">
              Lights
            </CommandButton>
          </>
        )
      }
      alert={
        <>
          {props.alert}
          {!isOver && !online.includes(hostId) && <Alert>{HOST_AWAY}</Alert>}
          {isHost(props) && lights && <RoomLights lights={lights} />}
        </>
      }
    >
      <Casing>
        <Screen line={whoseTurn(props, game, hold)} />
        <Pads chords={chords} onPress={press} />
        <div className="fred-buttons">
          <ToyButton
            command="act"
            label="Play!"
            isIdle={isOver ? !rematch : turn.stage === 'playing'}
            onClick={play}
          />
          <ToyButton
            command="cheat"
            label="Cheat"
            isIdle={!isMyTurn(props) || runOf(game).cheats === 0}
            onClick={cheat}
          />
          <ToyButton
            command="restart"
            label="Again"
            isIdle={!handlers.restart || turn.stage !== 'playing'}
            onClick={replay}
          />
        </div>
      </Casing>
      <Caller seating={props} caps={caps} />
    </GameFrame>
  );
}

function Mirrored(props: RemoteTableProps): ReactNode {
  const { follow } = useActions(mirrorActions);
  const showMove = useEffectEvent(() => follow(props));
  useLayoutEffect(() => showMove(), [props.state.step]);
  return useTrait(useWorld(), CurrentTurn) && <Table {...props} />;
}

/** One device's page of a Team game or a Duel that is judged elsewhere. Give each game a key of its own. */
export default function RemoteTable(props: RemoteTableProps): ReactElement {
  return (
    <GameWorld>
      <Mirrored {...props} />
    </GameWorld>
  );
}

import { t } from '@lingui/core/macro';
import { Alert, chordWords, CommandButton, GameFrame, GameWorld, Stat, Toggle, useStore } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { CurrentTurn } from '../../ecs/traits.ts';
import { runOf, type Setup } from '../../rules/index.ts';
import RoomLights from '../lights/RoomLights.tsx';
import { usePlayback } from '../reading.ts';
import { linkedLights, options } from '../records.ts';
import { Result } from '../Result.tsx';
import { ToyButton } from '../toy/Buttons.tsx';
import { Pads } from '../toy/Pads.tsx';
import { Screen } from '../toy/Screen.tsx';
import { Casing } from '../toy/Toy.tsx';
import { useKeyCaps } from '../useKeyCaps.ts';
import { goalOf, nameOf } from '../words.ts';
import { Caller } from './Caller.tsx';
import { remoteKeymap, REPLAY, useControls, type Judge } from './handlers.ts';
import { gameAt, mirrorActions } from './mirror.ts';
import { canSkip, isHeldUp, isHost, isHostAway, isMyTurn, type Seating } from './seating.ts';
import { useStewarding } from './useStewarding.ts';
import { briefOf, describeAbsence, HOST_AWAY, skipLabel, whoseTurn } from './words.ts';

/** Browsers offer the lock only over https or from this same machine. */
const canStayAwake = (): boolean => 'wakeLock' in navigator;

/** A browser lets the lock go whenever the page is hidden, so it is taken again on each return. */
function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !canStayAwake()) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    function take(): void {
      if (document.hidden) return;
      release();
      // A low battery refuses it, and the game goes on.
      lock = navigator.wakeLock.request('screen').catch(() => undefined);
    }
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      release();
    };
  }, [isWanted]);
}

function Rules({ setup }: { setup: Setup }): ReactElement {
  return (
    <>
      <p>{goalOf(setup)}</p>
      <p>
        {t`Only the host’s screen shows and sounds the pads for everyone. Press yours on your own device, when it says that it is your turn. Before the game, press the pads to learn their tones.`}
      </p>
      <p>
        {t`A reload or a lost connection loses nothing that was judged. A team carries on without a player who has dropped out. In a duel they can be skipped, and lose.`}
      </p>
    </>
  );
}

interface RemoteTableProps extends Seating, Judge {
  exit: { label: string; to: string };
  /** Trouble with the connection. */
  alert?: ReactNode;
}

function Table(props: RemoteTableProps): ReactElement {
  const { state, you, online, rematch } = props;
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
  useStewarding(props);

  const skip = canSkip(props) && (
    <CommandButton command="skip" className="col-span-full">
      {skipLabel(game)}
    </CommandButton>
  );
  return (
    <GameFrame
      title={t`Fabulous Fred`}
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
          label={
            state.players[seat] === you ? t`You` : online.includes(state.players[seat]) ? t`Here` : t`Away`
          }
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
                {t`Play again`}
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
                {t`Speak the sequence (screen reader)`}
              </Toggle>
            )}
            <CommandButton command="lights" icon="hint" className="col-span-full">
              {t`Lights`}
            </CommandButton>
          </>
        )
      }
      alert={
        <>
          {props.alert}
          {!isOver && isHostAway(props) && <Alert>{HOST_AWAY}</Alert>}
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
            label={t`Play!`}
            isIdle={isOver ? !rematch : turn.stage === 'playing'}
            onClick={play}
          />
          <ToyButton
            command="cheat"
            label={t`Cheat`}
            isIdle={!isMyTurn(props) || runOf(game).cheats === 0}
            onClick={cheat}
          />
          <ToyButton
            command="restart"
            label={t`Again`}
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

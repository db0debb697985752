import { t } from '@lingui/core/macro';
import {
  chordWords,
  Dialog,
  gamePage,
  lazyPart,
  PuzzleFrame,
  Stat,
  useStore,
  type Session,
} from '@parlour/ui';
import { useActions } from 'koota/react';
import { useState, type ReactElement } from 'react';
import { fredActions } from '../ecs/actions.ts';
import { challengeFrom, isSolo, type Setup } from '../rules/index.ts';
import { bestOf, linkedLights, progress, type LinkedLights } from './records.ts';
import { Conductor } from './Conductor.tsx';
import { view } from './view.ts';
import { useHandlers } from './handlers.ts';
import { keymapFor } from './keys.ts';
import { Menu, Options } from './panel/Menu.tsx';
import { PlayersForm } from './panel/PlayersForm.tsx';
import { TableChoices } from './panel/TableChoices.tsx';
import { Result } from './Result.tsx';
import { Toy } from './toy/Toy.tsx';
import { useKeyCaps } from './useKeyCaps.ts';
import { usePlay } from './usePlay.ts';
import { boardText } from './words.ts';

const Bests = lazyPart(() => import('./panel/Bests.tsx'));
const Rules = lazyPart(() => import('./Rules.tsx'));

/** The part is declared only once there are lights, as every declared part is fetched. */
function Lights({ lights }: { lights: LinkedLights }): ReactElement {
  const [RoomLights] = useState(() => lazyPart(() => import('./lights/RoomLights.tsx')));
  return <RoomLights lights={lights} />;
}

function Table({ session }: { session: Session<Setup> }): ReactElement {
  const { setup } = session;
  const { mode, level, toBeat } = setup;
  const [isNaming, setNaming] = useState(false);
  const chords = useKeyCaps(level);
  const caps = chords.map(chordWords);
  const bests = useStore(progress);
  const { game, hold } = useActions(fredActions);
  const { pause } = usePlay();
  const lights = useStore(linkedLights);

  function onCover(): void {
    if (hold() === 'sequence') pause();
  }

  function namePlayers(): void {
    onCover();
    setNaming(true);
  }

  return (
    <>
      <PuzzleFrame
        session={session}
        className="fred"
        keymap={keymapFor(level)}
        handlers={useHandlers(session, caps, namePlayers)}
        help={<Rules mode={mode} />}
        onCover={onCover}
        levelsTitle={t`Records`}
        levels={(close) => <Bests session={session} close={close} />}
        share={isSolo(mode) ? () => ({ board: challengeFrom(game()) }) : undefined}
        stats={
          toBeat === undefined ? (
            <Stat label={t`Best`}>{bestOf(bests, setup)}</Stat>
          ) : (
            <Stat label={t`To beat`}>{toBeat}</Stat>
          )
        }
        boardText={() => boardText(game(), hold(), caps)}
        restartLabel={t`Reset`}
        // The toy has its keys written on it.
        teachesKeys={false}
        banner={<Result />}
        controls={<TableChoices session={session} />}
        menu={<Menu session={session} />}
        moreMenu={<Options session={session} />}
        alert={
          <>
            {session.alert}
            {lights && <Lights lights={lights} />}
          </>
        }
      >
        <Toy chords={chords} />
        <Conductor caps={caps} />
      </PuzzleFrame>
      {isNaming && (
        <Dialog small title={t`Players`} onClose={() => setNaming(false)}>
          <PlayersForm isDuel={mode === 'duel'} onDone={() => setNaming(false)} />
        </Dialog>
      )}
    </>
  );
}

export default gamePage(view, Table);

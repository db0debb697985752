import { currentRound } from '@parlour/play';
import {
  CommandButton,
  GameFrame,
  HistoryButtons,
  Icon,
  lazyPart,
  Stat,
  savedGamePage,
  type SavedGame,
} from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useLayoutEffect, type ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { tableActions } from '../ecs/actions.ts';
import { history, type Table } from '../ecs/history.ts';
import { Tally, Tweezers } from '../ecs/traits.ts';
import { gemsOf, statusOf } from '../rules/index.ts';
import { DESIGNER, HALL } from './hall/addresses.ts';
import { keymap } from './keys.ts';
import { savedGame } from './savedGame.ts';
import { describeHelp } from './speech.ts';
import { isLarge, TableScene } from './table/TableScene.tsx';
import { Tray } from './table/Tray.tsx';
import { TroubleBanner } from './TroubleBanner.tsx';
import { usePlay } from './usePlay.ts';

const Rules = lazyPart(() => import('./Rules.tsx'));
const Levels = lazyPart(() => import('./Levels.tsx'));
const WinDialog = lazyPart(() => import('./WinDialog.tsx'));

const BRIEF = 'Swap neighbours into lines of three or more, until the table is clear.';
const HALL_BRIEF = 'Clear this design without help, and you may judge it.';

function Game({ game }: { game: SavedGame<Table> }): ReactNode {
  const world = useWorld();
  const actions = useActions(tableActions);
  const played = useTrait(world, history.Played);
  const isLifting = useTrait(world, Tweezers)?.isInHand;
  const play = usePlay(game);
  const [params] = useSearchParams();
  const [, navigate] = useLocation();

  // A game left at its pop-up reopens on a playable table.
  useLayoutEffect(() => {
    if (world.get(Tally)?.status === 'cleared') actions.reset();
  }, [world, actions]);

  if (!played) return null;
  const round = currentRound(played);
  const { id, name, board, swaps, teaches } = round.setup;
  const state = actions.state();
  const help = describeHelp(round.ledger);
  const designId = (params.has('board') && !game.alert && !game.day && params.get('design')) || undefined;
  const handlers = designId ? { ...play.handlers, next: () => navigate(HALL) } : play.handlers;

  return (
    <GameFrame
      title="Gemology"
      subtitle={name}
      className="gemology"
      keymap={keymap}
      handlers={handlers}
      help={<Rules />}
      levels={(close) => <Levels currentId={id} play={play} close={close} />}
      share={() => ({ board, swaps: String(swaps), title: name, ...(designId && { design: designId }) })}
      zoomable={isLarge(state.board)}
      alert={game.alert}
      brief={`${teaches ?? (designId && !help ? HALL_BRIEF : BRIEF)}${help && ` Helped by ${help}.`}`}
      banner={
        <>
          <TroubleBanner state={state} />
          {statusOf(state) === 'cleared' && (
            <WinDialog round={round} handlers={handlers} day={game.day} designId={designId} />
          )}
        </>
      }
      stats={
        <>
          <Stat label="Swaps">{`${state.used} of ${state.allowance}`}</Stat>
          <Stat label="Gems">{gemsOf(state.board).length}</Stat>
          <Tray board={state.board} />
        </>
      }
      controls={
        <>
          {play.progress}
          <HistoryButtons restartLabel="Reset" />
          <CommandButton command="hint" icon="hint">
            Hint
          </CommandButton>
          {play.liftsLeft !== undefined && (
            <CommandButton command="lift" className="col-span-full" aria-pressed={isLifting}>
              Lift a gem ({play.liftsLeft} left today)
            </CommandButton>
          )}
          <Link href={DESIGNER} className="button button-plain">
            <Icon name="edit" /> Designer
          </Link>
          <Link href={HALL} className="button button-plain">
            <Icon name="star" /> The hall
          </Link>
        </>
      }
    >
      <TableScene gestures={play.gestures} flag="stranded" />
    </GameFrame>
  );
}

export default savedGamePage(savedGame, Game);

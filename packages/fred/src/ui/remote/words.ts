import { capitalised, plural } from '@parlour/play';
import { PADS } from '../../content/index.ts';
import type { Close, Hold } from '../../ecs/traits.ts';
import { runOf, type Game } from '../../rules/index.ts';
import { describeNewStep, describeStep, goalOf, playerOf, report, turnLine, verdict } from '../words.ts';
import { isHost, isMyTurn, othersPad, type Seating } from './seating.ts';

export const HOST_AWAY = 'The host’s screen is away, and only it shows the sequence.';
export const HOST_REPLAYS = 'Only the host can have the sequence played again. A cheat does too.';
export const NOT_PLAYING = 'You are watching this game.';
const MAY_SLEEP = 'This browser cannot keep the screen awake here.';

export function briefOf(seating: Seating, canStayAwake: boolean): string {
  const where = isHost(seating)
    ? 'Put this screen where all can see and hear it.'
    : 'Watch the host’s screen.';
  return [where, goalOf(seating.state.game.setup), ...(canStayAwake ? [] : [MAY_SLEEP])].join(' ');
}

export const describePress = (pad: number): string => `${capitalised(PADS[pad].name)}.`;

export const describeAbsence = (game: Game): string =>
  `${playerOf(game)} has dropped out. ${game.setup.mode === 'duel' ? 'A skipped player loses the duel.' : 'Wait, or skip their step.'}`;

export const skipLabel = (game: Game): string => `Skip ${playerOf(game)}`;

/** "Your turn" is said only on that player's own device. */
export function whoseTurn(seating: Seating, game: Game, hold: Hold): string {
  const { stage } = game.turn;
  if (stage === 'ready') return 'Press Play';
  const isAnothers = stage === 'playing' && hold !== 'sequence' && !isMyTurn(seating);
  return isAnothers ? `${playerOf(game)}’s turn` : turnLine(game, hold);
}

export function standing(seating: Seating, game: Game, hold: Hold): string {
  const turn = `${whoseTurn(seating, game, hold)}.`;
  if (game.turn.stage !== 'playing') return turn;
  const { cheats, lives } = runOf(game);
  const stock = ` ${plural(cheats, 'cheat')} and ${plural(lives, 'life', 'lives')} left.`;
  return `${turn} Length ${seating.state.length}, ${game.turn.answered} pressed.${game.setup.mode === 'duel' ? '' : stock}`;
}

/** What the last move did and who is next. Nothing, for a step in a duel that is no news here. */
export function news(seating: Seating, game: Game, hold: Hold, close: Close): string {
  const { event, stage, answered, missed, built } = game.turn;
  const { length } = seating.state;
  const turn = `${whoseTurn(seating, game, hold)}.`;
  const pad = othersPad(seating);

  if (stage === 'ready') return 'Press Play when everyone is ready.';
  if (event === 'skipped')
    return stage === 'over'
      ? `${playerOf(game)} was skipped. ${verdict(game.setup, close)}`
      : `Skipped. ${turn}`;
  if (stage === 'over') return report(game, close, false);
  if (game.setup.mode === 'duel') {
    if (event !== 'stepped') {
      const added = event === 'added' && isHost(seating) ? `${describeNewStep(built[length - 1])} ` : '';
      return `${added}${isMyTurn(seating) ? `Your turn. ${report(game, close, false)}` : turn}`;
    }
    if (pad !== undefined) return describeStep(game, pad, true);
    return isMyTurn(seating) && answered === length ? 'Now add one.' : '';
  }
  if (event === 'stepped')
    return `${pad === undefined ? '' : `${describePress(pad)} `}${answered} of ${length}. ${turn}`;
  if (event === 'slipped' && missed === null)
    return `A slip. ${plural(runOf(game).lives, 'life', 'lives')} left. Once more.`;
  return report(game, close, false);
}

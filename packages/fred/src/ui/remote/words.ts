import { plural, t } from '@lingui/core/macro';
import { capitalised, FULL_STOP } from '@parlour/play/words';
import type { Close, Hold } from '../../ecs/traits.ts';
import { runOf, type Game } from '../../rules/index.ts';
import {
  describeNewStep,
  describeStep,
  describeStock,
  goalOf,
  PAD_NAMES,
  playerOf,
  report,
  turnLine,
  verdict,
} from '../words.ts';
import { isHost, isMyTurn, othersPad, type Seating } from './seating.ts';

export const HOST_AWAY = t`The host’s screen is away, and only it shows the sequence.`;
export const HOST_REPLAYS = t`Only the host can have the sequence played again. A cheat does too.`;
export const NOT_PLAYING = t`You are watching this game.`;
const MAY_SLEEP = t`This browser cannot keep the screen awake here.`;

export function briefOf(seating: Seating, canStayAwake: boolean): string {
  const where = isHost(seating)
    ? t`Put this screen where all can see and hear it.`
    : t`Watch the host’s screen.`;
  return [where, goalOf(seating.state.game.setup), ...(canStayAwake ? [] : [MAY_SLEEP])].join(' ');
}

export const describePress = (pad: number): string => `${capitalised(PAD_NAMES[pad])}${FULL_STOP}`;

export const describeAbsence = (game: Game): string =>
  game.setup.mode === 'duel'
    ? t`${playerOf(game)} has dropped out. A skipped player loses the duel.`
    : t`${playerOf(game)} has dropped out. The team goes on without them in a moment.`;

export const skipLabel = (game: Game): string => t`Skip ${playerOf(game)}`;

/** "Your turn" is said only on that player's own device. */
export function whoseTurn(seating: Seating, game: Game, hold: Hold): string {
  const { stage } = game.turn;
  if (stage === 'ready') return t`Press Play`;
  const isAnothers = stage === 'playing' && hold !== 'sequence' && !isMyTurn(seating);
  return isAnothers ? t`${playerOf(game)}’s turn` : turnLine(game, hold);
}

export function standing(seating: Seating, game: Game, hold: Hold): string {
  const turn = `${whoseTurn(seating, game, hold)}${FULL_STOP}`;
  if (game.turn.stage !== 'playing') return turn;
  const pressed = t`${turn} Length ${seating.state.length}, ${game.turn.answered} pressed.`;
  return game.setup.mode === 'duel' ? pressed : `${pressed} ${describeStock(runOf(game))}`;
}

/** What the last move did and who is next. Nothing, for a step in a duel that is no news here. */
export function news(seating: Seating, game: Game, hold: Hold, close: Close): string {
  const { event, stage, answered, missed, built } = game.turn;
  const { length } = seating.state;
  const turn = `${whoseTurn(seating, game, hold)}${FULL_STOP}`;
  const pad = othersPad(seating);

  if (stage === 'ready') return t`Press Play when everyone is ready.`;
  if (event === 'skipped')
    return stage === 'over'
      ? t`${playerOf(game)} was skipped. ${verdict(game.setup, close)}`
      : t`Skipped. ${turn}`;
  if (stage === 'over') return report(game, close, false);
  if (game.setup.mode === 'duel') {
    if (event !== 'stepped') {
      const added = event === 'added' && isHost(seating) ? `${describeNewStep(built[length - 1])} ` : '';
      return `${added}${isMyTurn(seating) ? t`Your turn. ${report(game, close, false)}` : turn}`;
    }
    if (pad !== undefined) return describeStep(game, pad, true);
    return isMyTurn(seating) && answered === length ? t`Now add one.` : '';
  }
  if (event === 'stepped')
    return t`${pad === undefined ? '' : `${describePress(pad)} `}${answered} of ${length}. ${turn}`;
  if (event === 'slipped' && missed === null)
    return t`A slip. ${plural(runOf(game).lives, { one: '# life', other: '# lives' })} left. Once more.`;
  return report(game, close, false);
}

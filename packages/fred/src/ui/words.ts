import { capitalised, listOf, plural } from '@parlour/play';
import type { Result } from '@parlour/play/storage';
import { PADS, REMARKS, type Occasion } from '../content/index.ts';
import type { Declined } from '../ecs/actions.ts';
import type { Close, Hold } from '../ecs/traits.ts';
import {
  isContest,
  padCount,
  runOf,
  sequenceOf,
  sideOf,
  type Game,
  type Mode,
  type Setup,
} from '../rules/index.ts';
import { REFUSALS } from '../rules/words.ts';

type Terms = Pick<Setup, 'mode' | 'level' | 'toBeat'>;
type Remark = { occasion: Occasion; count: number };

export const DECLINED: Record<Declined, string> = {
  ...REFUSALS,
  paused: 'Paused. Press Play to carry on.',
  'freds-turn': 'Wait for Fred.',
};
export const PAUSED = 'Paused. Press Play, and Fred will play the sequence again.';
export const NO_UNDO = 'Only a reset or a change of level or mode can be undone, before you play on.';
export const FROM_NEXT_GAME = 'That will apply from the next game.';

const GOALS: Record<Mode, string> = {
  classic: 'Fred lights a sequence of pads. Press the same pads in the same order, and he adds one more.',
  insane: 'Repeat Fred’s sequence. The pads change places after every round, so remember colours.',
  party: 'Each player in turn repeats Fred’s sequence until they are out. The longest wins.',
  duel: 'Repeat the sequence so far, then add a step for your rival. The first slip loses.',
  team: 'Repeat Fred’s sequence together, pressing one step each in turn. You share lives and cheats.',
};

export const goalOf = ({ mode, toBeat }: Setup): string =>
  toBeat === undefined ? GOALS[mode] : `A friend has challenged you. ${GOALS[mode]}`;

export const nameOf = ({ mode, level, toBeat }: Terms): string =>
  `${capitalised(mode)}${toBeat === undefined ? '' : ' challenge'}, ${level}`;

export const describePads = ({ level, toBeat }: Terms): string =>
  `${padCount(level)} pads${toBeat === undefined ? '' : `, ${toBeat} to beat`}`;

const SWITCHES = { speak: 'Speak the sequence', slow: 'Slower', lives: 'Three lives' };

export const describeSwitch = (option: keyof typeof SWITCHES, isOn: boolean): string =>
  `${SWITCHES[option]}: ${isOn ? 'on' : 'off'}.`;

export const resultOf = ({ level }: Setup, score: number): Result => ({
  score,
  higherWins: true,
  summary: `length ${score}`,
  assisted: false,
  size: padCount(level),
  difficulty: level,
});

const padName = (pad: number): string => PADS[pad].name;

export const describeTryOut = (pad: number): string => `${capitalised(padName(pad))}. Press Play to start.`;

export const describeNewStep = (pad: number): string => `The new step is ${padName(pad)}.`;

export const remarkText = ({ occasion, count }: Remark): string =>
  REMARKS[occasion][count % REMARKS[occasion].length];

export const spokenRemark = (remark: Remark): string => `Fred: ${remarkText(remark)}`;

export const playerOf = ({ setup, turn }: Pick<Game, 'setup' | 'turn'>): string =>
  setup.seats[turn.seat].name;

const lengthOf = (game: Game): number => sequenceOf(game).length;

/** Whose turn it is, as Fred's screen shows it. */
export function turnLine(game: Pick<Game, 'setup' | 'turn'>, hold: Hold): string {
  const { stage, answered, built } = game.turn;
  const player = playerOf(game);
  if (stage === 'over') return 'Game Over';
  if (stage === 'ready') return player ? `${player}, press Play` : 'Press Play';
  if (hold === 'pause') return 'Paused';
  if (hold === 'sequence') return 'Fred’s turn';
  if (game.setup.mode === 'duel' && answered === built.length) return `Your turn to add, ${player}`;
  return player ? `Your turn, ${player}` : 'Your turn';
}

export const describeReset = (game: Game): string => `Reset. ${turnLine(game, null)}.`;

export function standing(game: Game, hold: Hold): string {
  const { cheats, lives } = runOf(game);
  const turn = hold === 'pause' ? PAUSED : `${turnLine(game, hold)}.`;
  if (game.turn.event === 'dealt') return turn;
  const stock = `${plural(cheats, 'cheat')} and ${plural(lives, 'life', 'lives')} left`;
  return `${turn} Length ${lengthOf(game)}, ${game.turn.answered} pressed. ${stock}.`;
}

export function whereabouts(pads: readonly number[], { layout }: Game, caps: readonly string[]): string {
  return `${capitalised(pads.map((pad) => `${padName(pad)} on ${caps[layout.indexOf(pad)]}`).join(', '))}.`;
}

/** The sequence is left out: reading it at will would be a free cheat. */
export function boardText(
  game: Game,
  hold: Hold,
  caps: readonly string[],
): { heading: string; text: string }[] {
  const side = sideOf(game.setup.level);
  const rows = Array.from({ length: side }, (_, row) => ({
    heading: `Row ${row + 1}`,
    text: whereabouts(game.layout.slice(row * side, (row + 1) * side), game, caps),
  }));
  return [...rows, { heading: 'The game', text: standing(game, hold) }];
}

/** In Insane it goes on to say where those colours have gone, which a sighted player sees. */
export function spokenSequence(game: Game, caps: readonly string[]): string {
  const sequence = sequenceOf(game);
  const colours = `${capitalised(sequence.map(padName).join(', '))}.`;
  if (game.setup.mode !== 'insane') return colours;
  const used = game.layout.filter((pad) => sequence.includes(pad));
  return `${colours} Keys: ${whereabouts(used, game, caps)}`;
}

/** The result in a word or two, for the screen. */
export function shortVerdict({ mode }: Setup, { ranks: [first, second] }: Close): string {
  if (!isContest(mode)) return `score\u00a0${first.score}`;
  return second.place === 1 ? 'a tie' : `${first.name} wins`;
}

/** How a finished game came out. */
export function verdict({ mode, toBeat }: Setup, { ranks, bestBefore }: Close): string {
  if (isContest(mode)) {
    const winners = ranks.filter(({ place }) => place === 1);
    return `${listOf(winners.map(({ name }) => name))} ${winners.length > 1 ? 'tie' : 'wins'}.`;
  }
  const [{ score }] = ranks;
  const reached = `${mode === 'team' ? 'Together you' : 'You'} repeated ${plural(score, 'step')}`;
  if (toBeat === undefined) return score > bestBefore ? `${reached}: a new record!` : `${reached}.`;
  if (score === toBeat) return `${reached}, the same as your friend.`;
  return `${reached}, ${score > toBeat ? 'beating' : 'short of'} your friend’s ${toBeat}.`;
}

/** One right pad among several. */
export function describeStep(game: Game, pad: number, isBrief: boolean): string {
  const { answered } = game.turn;
  const step = `${capitalised(padName(pad))}${isBrief ? '' : `, ${answered} of ${lengthOf(game)}`}.`;
  if (game.setup.mode === 'team') return `${step} ${isBrief ? playerOf(game) : turnLine(game, null)}.`;
  return answered === lengthOf(game) ? `${step} Now add one.` : step;
}

/** What any other move did. */
export function report(game: Game, close: Close, isRecord: boolean): string {
  const { event, stage, seat, missed } = game.turn;
  const miss = missed === null ? 'That was the whole sequence!' : `It was ${padName(missed)}.`;
  const length = `Length ${lengthOf(game)}.`;

  if (stage === 'over') return `${miss} Game over. ${verdict(game.setup, close)}`;
  if (stage === 'ready') {
    const { name } = game.setup.seats[seat - 1];
    return `${miss} ${name} repeated ${game.runs[seat - 1].score}. ${playerOf(game)}, press Play.`;
  }
  if (game.setup.mode === 'duel') {
    const task =
      event === 'began' ? 'press any pad' : `repeat ${plural(lengthOf(game), 'step')}, then add one`;
    return `${playerOf(game)}, ${task}.`;
  }
  const { lives, cheats } = runOf(game);
  if (event === 'slipped') return `${miss} ${plural(lives, 'life', 'lives')} left. Once more.`;
  if (event === 'cheated') return `${plural(cheats, 'cheat')} left. ${length}`;
  if (event !== 'repeated') return `Here comes Fred. ${length}`;
  return `${isRecord ? 'New record! ' : ''}Right! ${game.setup.mode === 'insane' ? 'The pads move. ' : ''}${length}`;
}

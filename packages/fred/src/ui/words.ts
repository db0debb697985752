import { plural, t } from '@lingui/core/macro';
import { capitalised, commaList, FULL_STOP, listOf, nameOption } from '@parlour/play/words';
import type { Declined } from '../ecs/actions.ts';
import type { Close, Hold } from '../ecs/traits.ts';
import {
  ALL_MODES,
  isContest,
  LEVELS,
  padCount,
  runOf,
  sequenceOf,
  sideOf,
  type Game,
  type Mode,
  type Run,
  type Setup,
} from '../rules/index.ts';
import type { Occasion } from '../ecs/occasion.ts';
import { explain } from '../text.ts';
import { REMARKS } from './remarks.ts';

type Terms = Pick<Setup, 'mode' | 'level' | 'toBeat'>;
type Remark = { occasion: Occasion; count: number };

export function describeDeclined(code: Declined): string {
  if (code === 'paused') return t`Paused. Press Play to carry on.`;
  return code === 'freds-turn' ? t`Wait for Fred.` : explain({ code });
}

// oxfmt-ignore
export const PAD_NAMES = [t`red`, t`green`, t`blue`, t`yellow`, t`orange`, t`purple`, t`pink`, t`cyan`, t`white`, t`lime`, t`brown`, t`teal`, t`magenta`, t`grey`, t`peach`, t`lilac`];
// oxfmt-ignore
export const PAD_SYMBOLS = [t`heart`, t`triangle`, t`square`, t`star`, t`circle`, t`moon`, t`diamond`, t`drop`, t`cross`, t`bolt`, t`house`, t`fish`, t`crown`, t`hourglass`, t`flag`, t`arrow`];

export const MODE_NAMES: Record<Mode, string> = {
  classic: t`Classic`,
  insane: t`Insane`,
  party: t`Party`,
  duel: t`Duel`,
  team: t`Team`,
};

export const PAUSED = t`Paused. Press Play, and Fred will play the sequence again.`;
export const NO_UNDO = t`Only a reset or a change of level or mode can be undone, before you play on.`;
export const FROM_NEXT_GAME = t`That will apply from the next game.`;

const GOALS: Record<Mode, string> = {
  classic: t`Fred lights a sequence of pads. Press the same pads in the same order, and he adds one more.`,
  insane: t`Repeat Fred’s sequence. The pads change places after every round, so remember colours.`,
  party: t`Each player in turn repeats Fred’s sequence until they are out. The longest wins.`,
  duel: t`Repeat the sequence so far, then add a step for your rival. The first slip loses.`,
  team: t`Repeat Fred’s sequence together, pressing one step each in turn. You share lives and cheats.`,
};

export const goalOf = ({ mode, toBeat }: Setup): string =>
  toBeat === undefined ? GOALS[mode] : t`A friend has challenged you. ${GOALS[mode]}`;

export const nameOf = ({ mode, level, toBeat }: Terms): string =>
  toBeat === undefined
    ? commaList([MODE_NAMES[mode], nameOption(level)])
    : t`${MODE_NAMES[mode]} challenge, ${nameOption(level)}`;

export const LEVEL_NAMES = Object.fromEntries(
  ALL_MODES.flatMap((mode) => LEVELS.map((level) => [`${mode}-${level}`, nameOf({ mode, level })])),
);

export const describePads = ({ level, toBeat }: Terms): string =>
  toBeat === undefined ? t`${padCount(level)} pads` : t`${padCount(level)} pads, ${toBeat} to beat`;

const SWITCHES = { speak: t`Speak the sequence`, slow: t`Slower`, lives: t`Three lives` };

export const describeSwitch = (option: keyof typeof SWITCHES, isOn: boolean): string =>
  isOn ? t`${SWITCHES[option]}: on.` : t`${SWITCHES[option]}: off.`;

const padName = (pad: number): string => PAD_NAMES[pad];

export const describeTryOut = (pad: number): string => t`${capitalised(padName(pad))}. Press Play to start.`;

export const describeNewStep = (pad: number): string => t`The new step is ${padName(pad)}.`;

export const remarkText = ({ occasion, count }: Remark): string =>
  REMARKS[occasion][count % REMARKS[occasion].length];

export const spokenRemark = (remark: Remark): string => t`Fred: ${remarkText(remark)}`;

export const playerOf = ({ setup, turn }: Pick<Game, 'setup' | 'turn'>): string =>
  setup.seats[turn.seat].name;

const lengthOf = (game: Game): number => sequenceOf(game).length;

/** Whose turn it is, as Fred's screen shows it. */
export function turnLine(game: Pick<Game, 'setup' | 'turn'>, hold: Hold): string {
  const { stage, answered, built } = game.turn;
  const player = playerOf(game);
  if (stage === 'over') return t`Game Over`;
  if (stage === 'ready') return player ? t`${player}, press Play` : t`Press Play`;
  if (hold === 'pause') return t`Paused`;
  if (hold === 'sequence') return t`Fred’s turn`;
  if (game.setup.mode === 'duel' && answered === built.length) return t`Your turn to add, ${player}`;
  return player ? t`Your turn, ${player}` : t`Your turn`;
}

export const describeStock = ({ cheats, lives }: Run): string =>
  t`${plural(cheats, { one: '# cheat', other: '# cheats' })} and ${plural(lives, { one: '# life', other: '# lives' })} left.`;

export const describeReset = (game: Game): string => t`Reset. ${turnLine(game, null)}.`;

export function standing(game: Game, hold: Hold): string {
  const turn = hold === 'pause' ? PAUSED : `${turnLine(game, hold)}${FULL_STOP}`;
  if (game.turn.event === 'dealt') return turn;

  return t`${turn} Length ${lengthOf(game)}, ${game.turn.answered} pressed. ${describeStock(runOf(game))}`;
}

export function whereabouts(pads: readonly number[], { layout }: Game, caps: readonly string[]): string {
  return `${capitalised(commaList(pads.map((pad) => t`${padName(pad)} on ${caps[layout.indexOf(pad)]}`)))}${FULL_STOP}`;
}

/** The sequence is left out: reading it at will would be a free cheat. */
export function boardText(
  game: Game,
  hold: Hold,
  caps: readonly string[],
): { heading: string; text: string }[] {
  const side = sideOf(game.setup.level);
  const rows = Array.from({ length: side }, (_, row) => ({
    heading: t`Row ${row + 1}`,
    text: whereabouts(game.layout.slice(row * side, (row + 1) * side), game, caps),
  }));
  return [...rows, { heading: t`The game`, text: standing(game, hold) }];
}

/** In Insane it goes on to say where those colours have gone, which a sighted player sees. */
export function spokenSequence(game: Game, caps: readonly string[]): string {
  const sequence = sequenceOf(game);
  const colours = `${capitalised(commaList(sequence.map(padName)))}${FULL_STOP}`;
  if (game.setup.mode !== 'insane') return colours;
  const used = game.layout.filter((pad) => sequence.includes(pad));
  return t`${colours} Keys: ${whereabouts(used, game, caps)}`;
}

/** The result in a word or two, for the screen. */
export function shortVerdict({ mode }: Setup, { ranks: [first, second] }: Close): string {
  if (!isContest(mode)) return t`score ${first.score}`;
  return second.place === 1 ? t`a tie` : t`${first.name} wins`;
}

/** How a finished game came out. */
export function verdict({ mode, toBeat }: Setup, { ranks, bestBefore }: Close): string {
  if (isContest(mode)) {
    const winners = ranks.filter(({ place }) => place === 1);
    const names = listOf(winners.map(({ name }) => name));
    return plural(winners.length, { one: `${names} wins.`, other: `${names} tie.` });
  }
  const [{ score }] = ranks;
  const steps = plural(score, { one: '# step', other: '# steps' });
  const reached = mode === 'team' ? t`Together you repeated ${steps}` : t`You repeated ${steps}`;
  if (toBeat === undefined)
    return score > bestBefore ? t`${reached}: a new record!` : `${reached}${FULL_STOP}`;
  if (score === toBeat) return t`${reached}, the same as your friend.`;
  return score > toBeat
    ? t`${reached}, beating your friend’s ${toBeat}.`
    : t`${reached}, short of your friend’s ${toBeat}.`;
}

/** One right pad among several. */
export function describeStep(game: Game, pad: number, isBrief: boolean): string {
  const { answered } = game.turn;
  const step = `${capitalised(padName(pad))}${isBrief ? '' : t`, ${answered} of ${lengthOf(game)}`}${FULL_STOP}`;
  if (game.setup.mode === 'team')
    return `${step} ${isBrief ? playerOf(game) : turnLine(game, null)}${FULL_STOP}`;
  return answered === lengthOf(game) ? t`${step} Now add one.` : step;
}

/** What any other move did. */
export function report(game: Game, close: Close, isRecord: boolean): string {
  const { event, stage, seat, missed } = game.turn;
  const miss = missed === null ? t`That was the whole sequence!` : t`It was ${padName(missed)}.`;
  const length = t`Length ${lengthOf(game)}.`;

  if (stage === 'over') return t`${miss} Game over. ${verdict(game.setup, close)}`;
  if (stage === 'ready') {
    const { name } = game.setup.seats[seat - 1];
    return t`${miss} ${name} repeated ${game.runs[seat - 1].score}. ${playerOf(game)}, press Play.`;
  }
  if (game.setup.mode === 'duel') {
    return event === 'began'
      ? t`${playerOf(game)}, press any pad.`
      : t`${playerOf(game)}, repeat ${plural(lengthOf(game), { one: '# step', other: '# steps' })}, then add one.`;
  }
  const { lives, cheats } = runOf(game);
  if (event === 'slipped')
    return t`${miss} ${plural(lives, { one: '# life', other: '# lives' })} left. Once more.`;
  if (event === 'cheated') return t`${plural(cheats, { one: '# cheat', other: '# cheats' })} left. ${length}`;
  if (event !== 'repeated') return t`Here comes Fred. ${length}`;
  return [isRecord && t`New record!`, t`Right!`, game.setup.mode === 'insane' && t`The pads move.`, length]
    .filter(Boolean)
    .join(' ');
}

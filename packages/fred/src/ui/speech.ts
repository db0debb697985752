import { capitalised, listOf, plural } from '@parlour/play';
import { PADS, REMARKS, type Occasion } from '../content/index.ts';
import type { Hold } from '../ecs/traits.ts';
import { isSolo, rankingOf, sequenceOf, type Game } from '../rules/index.ts';

export const padName = (pad: number): string => PADS[pad].name;

export function remarkText({ occasion, count }: { occasion: Occasion; count: number }): string {
  return REMARKS[occasion][count % REMARKS[occasion].length];
}

const playerOf = ({ setup, turn }: Game): string => setup.seats[turn.seat].name;

export function lengthOf(game: Game): number {
  return sequenceOf(game).length;
}

/** Whose turn it is, as Fred's screen shows it. */
export function turnLine(game: Game, hold: Hold): string {
  const { stage, answered, built } = game.turn;
  const player = playerOf(game);
  if (stage === 'over') return 'Game Over';
  if (stage === 'ready') return player ? `${player}, press Play` : 'Press Play';
  if (hold === 'pause') return 'Paused';
  if (hold === 'sequence') return 'Fred’s turn';
  if (game.setup.mode === 'duel' && answered === built.length) return `Your turn to add, ${player}`;
  return player ? `Your turn, ${player}` : 'Your turn';
}

export function standing(game: Game, hold: Hold): string {
  const { cheats, lives } = game.runs[game.turn.seat];
  const stock = `${plural(cheats, 'cheat')} and ${plural(lives, 'life', 'lives')} left`;
  return `${turnLine(game, hold)}. Length ${lengthOf(game)}, ${game.turn.answered} pressed. ${stock}.`;
}

export function whereabouts(pads: readonly number[], { layout }: Game, caps: readonly string[]): string {
  return `${capitalised(pads.map((pad) => `${padName(pad)} on ${caps[layout.indexOf(pad)]}`).join(', '))}.`;
}

/** In Insane it goes on to say where those colours have gone, which a sighted player sees. */
export function spokenSequence(game: Game, caps: readonly string[]): string {
  const sequence = sequenceOf(game);
  const colours = `${capitalised(sequence.map(padName).join(', '))}.`;
  if (game.setup.mode !== 'insane') return colours;
  const used = game.layout.filter((pad) => sequence.includes(pad));
  return `${colours} Keys: ${whereabouts(used, game, caps)}`;
}

/** The result in a word or two, for the screen: on a phone the banner is out of sight. */
export function shortVerdict(game: Game): string {
  if (isSolo(game.setup.mode)) return `score\u00a0${game.runs[0].score}`;
  const [first, second] = rankingOf(game);
  return second.place === 1 ? 'a tie' : `${first.name} wins`;
}

/** How a finished game came out. `best` is the record from before it. */
export function verdict(game: Game, best: number): string {
  const { mode, toBeat } = game.setup;
  if (!isSolo(mode)) {
    const winners = rankingOf(game).filter(({ place }) => place === 1);
    return `${listOf(winners.map(({ name }) => name))} ${winners.length > 1 ? 'tie' : 'wins'}.`;
  }
  const { score } = game.runs[0];
  const reached = `You repeated ${plural(score, 'step')}`;
  if (toBeat === undefined) return score > best ? `${reached}: a new record!` : `${reached}.`;
  if (score === toBeat) return `${reached}, the same as your friend.`;
  return `${reached}, ${score > toBeat ? 'beating' : 'short of'} your friend’s ${toBeat}.`;
}

/** What a move did, unless it was only one right pad among several. */
export function report(game: Game, best: number): string {
  const { event, stage, seat, missed } = game.turn;
  const miss = missed === null ? 'That was the whole sequence!' : `It was ${padName(missed)}.`;
  const length = `Length ${lengthOf(game)}.`;

  if (stage === 'over') return `${miss} Game over. ${verdict(game, best)}`;
  if (stage === 'ready') {
    const { name } = game.setup.seats[seat - 1];
    return `${miss} ${name} repeated ${game.runs[seat - 1].score}. ${playerOf(game)}, press Play.`;
  }
  if (game.setup.mode === 'duel') {
    const task =
      event === 'began' ? 'press any pad' : `repeat ${plural(lengthOf(game), 'step')}, then add one`;
    return `${playerOf(game)}, ${task}.`;
  }
  const { lives, cheats } = game.runs[seat];
  if (event === 'slipped') return `${miss} ${plural(lives, 'life', 'lives')} left. Once more.`;
  if (event === 'cheated') return `${plural(cheats, 'cheat')} left. ${length}`;
  if (event === 'repeated') return `Right! ${game.setup.mode === 'insane' ? 'The pads move. ' : ''}${length}`;
  return `Here comes Fred. ${length}`;
}

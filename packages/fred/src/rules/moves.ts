import { accept, createRandom, refuse, type Outcome, type Rules } from '@parlour/play';
import { amend, runOf, sequenceOf, tuneOf, type Game, type Move, type Run, type Turn } from './game.ts';
import { MAX_LENGTH, padCount, type Setup } from './setup.ts';

const CHEATS = 3;

export type Refusal =
  | 'over'
  | 'not-begun'
  | 'begun'
  | 'cheat-in-duel'
  | 'replay-in-duel'
  | 'no-cheats'
  | 'no-pad'
  | 'no-skip'
  | 'out-of-turn';

function start(setup: Setup): Game {
  const cheats = setup.mode === 'duel' ? 0 : CHEATS;
  return {
    setup,
    turn: { stage: 'ready', seat: 0, answered: 0, built: [], event: 'dealt', missed: null },
    runs: Array.from({ length: setup.mode === 'team' ? 1 : setup.seats.length }, () => ({
      length: 0,
      score: 0,
      lives: setup.lives,
      cheats,
    })),
    layout: Array.from({ length: padCount(setup.level) }, (_, pad) => pad),
  };
}

/** Moves every pad, and in the same way for everyone who plays this tune. */
function reshuffled({ setup, layout, runs }: Game): number[] {
  const ring = createRandom(`${setup.seats[0].tune} ${runs[0].length}`).shuffled(layout);
  return layout.map((pad) => ring[(ring.indexOf(pad) + 1) % ring.length]);
}

function endRun(game: Game, turn: Partial<Turn>, run: Partial<Run>): Game {
  const next = game.turn.seat + 1;
  const handover: Partial<Turn> =
    next < game.runs.length ? { stage: 'ready', seat: next } : { stage: 'over' };
  return amend(game, { answered: 0, ...turn, ...handover }, run);
}

/** A team's turn goes round with every press and on across rounds, so nobody keeps the same steps. */
const nextSeat = ({ setup, turn }: Game): number =>
  setup.mode === 'team' ? (turn.seat + 1) % setup.seats.length : turn.seat;

function answerFred(game: Game, pad: number): Game {
  const { answered } = game.turn;
  const { length, lives } = runOf(game);
  const tune = tuneOf(game);
  const seat = nextSeat(game);

  if (pad !== tune[answered]) {
    const missed = tune[answered];
    return lives > 1
      ? amend(game, { event: 'slipped', seat, answered: 0, missed }, { lives: lives - 1 })
      : endRun(game, { event: 'lost', missed }, { lives: 0 });
  }
  if (answered + 1 < length) return amend(game, { event: 'stepped', seat, answered: answered + 1 });
  if (length === tune.length) return endRun(game, { event: 'completed' }, { score: length });

  const next = amend(game, { event: 'repeated', seat, answered: 0 }, { score: length, length: length + 1 });
  return game.setup.mode === 'insane' ? { ...next, layout: reshuffled(game) } : next;
}

function answerRival(game: Game, pad: number): Game {
  const { seat, answered, built } = game.turn;
  if (answered === built.length) {
    const longer = [...built, pad];
    return longer.length === MAX_LENGTH
      ? amend(game, { event: 'completed', stage: 'over', built: longer })
      : amend(game, { event: 'added', seat: 1 - seat, answered: 0, built: longer });
  }
  if (pad !== built[answered]) {
    return amend(game, { event: 'lost', stage: 'over', missed: built[answered] }, { lives: 0 });
  }
  const isLast = answered + 1 === built.length;
  return amend(game, { event: 'stepped', answered: answered + 1 }, isLast ? { score: built.length } : {});
}

function cheat(game: Game): Outcome<Game, Refusal> {
  const { cheats } = runOf(game);
  if (game.setup.mode === 'duel') return refuse(game, 'cheat-in-duel');
  if (cheats === 0) return refuse(game, 'no-cheats');
  const length = Math.min(sequenceOf(game).length + 1, tuneOf(game).length);
  return accept(amend(game, { event: 'cheated', answered: 0 }, { length, cheats: cheats - 1 }));
}

function apply(game: Game, move: Move): Outcome<Game, Refusal> {
  const isDuel = game.setup.mode === 'duel';
  const { stage } = game.turn;
  if (stage === 'over') return refuse(game, 'over');
  if (stage === 'ready') {
    if (move !== 'go') return refuse(game, 'not-begun');
    return accept(amend(game, { stage: 'playing', event: 'began' }, { length: isDuel ? 0 : 1 }));
  }
  if (move === 'go') return refuse(game, 'begun');
  if (move === 'cheat') return cheat(game);
  if (move === 'skip') {
    if (game.setup.mode !== 'team') return refuse(game, 'no-skip');
    return accept(amend(game, { event: 'skipped', seat: nextSeat(game) }));
  }
  if (move === 'again') {
    return isDuel ? refuse(game, 'replay-in-duel') : accept(amend(game, { event: 'resumed', answered: 0 }));
  }
  if (!game.layout.includes(move)) return refuse(game, 'no-pad');
  return accept(isDuel ? answerRival(game, move) : answerFred(game, move));
}

export const referee: Rules<Setup, Game, Move, Refusal> = { start, apply };

/** For players at devices of their own: a move counts only from the seat whose turn it is. */
export function moveBy(game: Game, seat: number, move: Move): Outcome<Game, Refusal> {
  const isTheirs = game.turn.stage === 'over' || seat === game.turn.seat;
  return isTheirs ? apply(game, move) : refuse(game, 'out-of-turn');
}

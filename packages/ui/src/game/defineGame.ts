import type { Day } from '@parlour/play';
import type { HistoryActions } from '@parlour/play/ecs';
import type { Kind, Result, Saves } from '@parlour/play/storage';
import type { Remote } from 'comlink';
import type { World } from 'koota';
import type { Keymap } from '../keys/keymap.ts';
import type { Job } from '../session/worker.ts';

type Soon<Value> = Value | Promise<Value>;

export interface Level<Setup, Api> {
  id: string;
  name: string;
  /** "5×5, easy". */
  detail: string;
  open: Job<Api, Setup>;
}

export interface Endless<Setup, Api> {
  /** What a size counts: "Vanes". */
  sizeLabel: string;
  sizes: readonly number[];
  difficultiesFor(size: number): readonly string[];
  /** Besides the plain one. */
  stylesFor?(size: number): readonly string[];
  initial: Kind;
  /** What to follow a puzzle with that was not itself generated. */
  like(setup: Setup): Kind;
  generate(request: Kind & { seed: string }, solver: Remote<Api>): Soon<Setup>;
}

/** The kit guards against an answer that comes too late, and enters the cost before `give` runs. */
interface Hinting<Ledger, Api, Found> {
  /** Why there is no hint to be had in a game that is not over. */
  refusal?(world: World): string | undefined;
  find(world: World, solver: Remote<Api>): Soon<Found>;
  /** Nothing, for an answer that gives nothing away. */
  cost(found: Found): Partial<Ledger> | undefined;
  give(world: World, found: Found): void;
}

/** The sentences that the kit needs from a game. */
interface Words<Setup, Move> {
  /** "5×5, easy". */
  detail(setup: Setup): string;
  /** What to do on this puzzle, said on coming to it. */
  goal(setup: Setup): string;
  /** How the game stands now. */
  standing(world: World): string;
  /** Follows "Undone:" or "Redone:". */
  move(world: World, move: Move): string;
}

/** All that is a game's own. Whatever opens a puzzle throws an `InputError` for what it cannot open. */
export interface GameDefinition<Setup, Move, Ledger, Api = never, Found = never> {
  saves: Saves<Setup, Move, Ledger>;
  keymap: Keymap;
  words: Words<Setup, Move>;
  spawnSolver?(): Worker;
  /** What a newcomer sees. It waits for no solver. */
  first(): Setup;
  /** A long list may be given as its `import()`, and then comes just after the board is playable. */
  levels?: readonly Level<Setup, Api>[] | (() => Promise<readonly Level<Setup, Api>[]>);
  /** For levels that are choices rather than a course: with nothing kept, the first opens whatever is solved. */
  startsAtFirst?: boolean;
  endless?: Endless<Setup, Api>;
  daily?(day: Day, solver: Remote<Api>): Soon<Setup>;
  /** The query parameters that describe a board. The first must be present for a link to count. */
  linkParams?: readonly string[];
  link(params: URLSearchParams, solver: Remote<Api>): Soon<Setup>;
  /**
   * A linked puzzle as far as it can be drawn without the solver, to show until `link` has answered.
   * The game holds its input back for as long as `Opened` has the slot `SKETCH`.
   */
  sketch?(params: URLSearchParams): Setup | undefined;
  /** The query of a link to a puzzle. */
  share?(setup: Setup): Record<string, string>;
  /** What there is to record as the game stands: for most games, nothing until it is won. */
  result(world: World): Result | undefined;
  hint?: Hinting<Ledger, Api, Found>;
  /** The game's own undo, redo and restart, where they do more than its history's. */
  actions?(world: World): Pick<HistoryActions<Setup, Move, Ledger>, 'undo' | 'redo' | 'restart'>;
  /** Why undo and redo cannot be used now. */
  undoRefusal?(world: World): string | undefined;
  /** Brings the history up to a clock that runs outside it, before the game is sent elsewhere. */
  settle?(world: World): void;
  /** Runs once a puzzle is in the world, by whichever door. */
  onOpened?(world: World): void;
}

/** Declares a game, once, at module level. `gamePage` runs it. */
export function defineGame<Setup, Move, Ledger, Api = never, Found = never>(
  game: GameDefinition<Setup, Move, Ledger, Api, Found>,
): GameDefinition<Setup, Move, Ledger, Api, Found> {
  return game;
}

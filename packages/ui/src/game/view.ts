import type { Day, Fact, Kind, Make, Options, Puzzle, Result } from '@parlour/play';
import type { Coach, HistoryActions } from '@parlour/play/ecs';
import type { Saves } from '@parlour/play/storage';
import type { Remote } from 'comlink';
import type { World } from 'koota';
import type { ComponentType, ReactNode } from 'react';
import type { Guide } from '../guide/guide.ts';
import type { Keymap } from '../keys/keymap.ts';
import type { WorkerTask } from '../session/useWorker.tsx';
import type { Job } from '../session/worker.ts';

/** The kit guards against an answer that comes too late, and enters the cost before `give` runs. */
interface Hinting<Ledger, Api, Found> {
  /** Why there is no hint to be had in a game that is not over. */
  refusal?(world: World): string | undefined;
  find(world: World, solver: Remote<Api>): Found | Promise<Found>;
  /** Nothing, for an answer that gives nothing away. */
  cost(found: Found): Partial<Ledger> | undefined;
  give(world: World, found: Found): void;
}

/** Show why. Its keys are the game's bindings `explain` and `dismiss`. */
export interface Why<Advice = unknown> {
  coach: Coach<Advice>;
  /** Says the step that has just been shown, or the conclusion. */
  tell(world: World, advice: Advice, step: number): void;
  /** How to come by a hint that can be explained, where not every one can. */
  none?: string;
}

/** The sentences that the kit needs from a game. */
interface Words<Setup, Move> {
  /** Words the faults that the game's readers and generator find. */
  explain(fact: Fact): string;
  /** What a size counts: "Vanes". */
  size?: string;
  /** "5×5, easy". */
  detail(setup: Setup): string;
  /** Its line in Levels, where that says more than `detail`. */
  level?(setup: Setup): string;
  /** What to do on this puzzle, said on coming to it. */
  goal(setup: Setup): string;
  /** How the game stands now. */
  standing(world: World): string;
  /** Follows "Undone:" or "Redone:". */
  move(world: World, move: Move): string;
  /** A few words that spoil nothing: "7 moves, par 8". */
  result(result: Result): string;
}

/** How a puzzle looks when it is not being played. Both pictures are fitted to the room that there is. */
export interface Paper<Setup = unknown, Api = unknown, Answer = unknown> {
  /** A decorative SVG in colour, for Levels and packs. */
  Picture(props: { setup: Setup }): ReactNode;
  /** For someone with only a pencil. */
  rules: string | ((setup: Setup) => string);
  /** "8×8, medium". */
  caption(setup: Setup): string;
  /** Where a setup need not hold its own. */
  answer?(setup: Setup, solver: Remote<Api>): Answer | Promise<Answer>;
  /** An SVG in black and white. */
  Board(props: { setup: Setup; isAnswered: boolean; answer?: Answer }): ReactNode;
}

/** What a page adds to a game's definition: its world, keys and words. `gamePage` runs it. */
export interface View<
  Setup = unknown,
  Move = unknown,
  Ledger = unknown,
  Api extends Make<Setup> = Make<Setup>,
  Found = unknown,
  Advice = Found,
> {
  puzzle: Puzzle<Setup>;
  options?: Options<Setup>;
  /** Starts the worker that has the rest of the definition. A game that never searches gives that as it is. */
  solver: (() => Worker) | Api;
  saves: Saves<Setup, Move, Ledger>;
  keymap: Keymap;
  words: Words<Setup, Move>;
  hint?: Hinting<Ledger, Api, Found>;
  why?: Why<Advice>;
  paper?(): Promise<{ paper: Paper<Setup, Api> }>;
  /** Its guided first board, at `?guide`. */
  guide?(): Promise<{ guide: Guide<Setup> }>;
  /** Whether a board's result is a win of this puzzle, where its terms may be harder than those it was won on. */
  isWinOf?(setup: Setup, result: Result): boolean;
  /** Fits a new puzzle to the player's preferences, or to the link that it came by. It may throw an `InputError`. */
  adapt?(setup: Setup, link?: URLSearchParams): Setup;
  /** A daily that was made ahead of time, exactly as `generate` makes it. */
  knownDaily?(day: Day): Promise<Setup | undefined>;
  /** The date of the daily that a linked puzzle says it is. If that is so, it opens as the daily. */
  dayClaimed?(setup: Setup): Day | undefined;
  /** For levels that are choices rather than a course: with nothing kept, the first opens whatever is solved. */
  startsAtFirst?: boolean;
  /** The game's own undo, redo and restart, where they do more than its history's. */
  actions?(world: World): Pick<HistoryActions<Setup, Move, Ledger>, 'undo' | 'redo' | 'restart'>;
  /** Why undo and redo cannot be used now. */
  undoRefusal?(world: World): string | undefined;
  /** Brings the history up to a clock that runs outside it, before the game is sent elsewhere. */
  settle?(world: World): void;
  /** Runs once a puzzle is in the world, by whichever door. */
  onOpened?(world: World): void;
}

/** A game's own page, through which rooms and print reach its view. */
export type GamePage = ComponentType & { view: View };

export interface Level<Setup> {
  /** What its result is filed under. */
  id: string;
  setup: Setup;
}

/** A promise while the worker is at it. */
export type Done = void | Promise<void>;

/** A game as the kit runs it. */
export interface Session<Setup = unknown, Api = unknown> {
  view: View;
  setup: Setup;
  slot: string;
  name: string;
  /** Undefined until they have loaded. */
  levels?: readonly Level<Setup>[];
  /** The level, if this is one. */
  level?: Level<Setup>;
  /** This is the puzzle that a newcomer sees. */
  isFirst: boolean;
  /** There is something to redo, or has been since the page opened. */
  hasUndone: boolean;
  /** What the button after a win says, after a daily or where the page round the game decides what follows. */
  onward?: string;
  /** The date, if this is a daily. */
  day?: Day;
  /** If it is the daily with stars, how many. */
  stars?: number;
  /** The query of the link that it came by. Empty for any other door. */
  params: URLSearchParams;
  alert: ReactNode;
  worker: WorkerTask<Api>;
  /** Undo, redo, restart, hint, Show why and next. */
  handlers: Record<string, ((press: { held: boolean }) => Done) | undefined>;
  /** Goes on to the puzzle that the job gives, adapted. The one in play is kept. */
  open(job: Job<Api, Setup>, kind?: Kind): Done;
  openLevel(level: Level<Setup>): Done;
  generate(kind: Kind, seed?: string): Done;
  resume(slot: string): void;
  /** Asks about the game as it stands. If that has changed by the time of the answer, `otherwise` runs instead. */
  consult<Answer>(job: Job<Api, Answer>, then: (answer: Answer) => Done, otherwise?: () => Done): Done;
}

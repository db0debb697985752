import type { Fact, Fields, Make } from '@parlour/play';
import type { Drafts, Sheet } from '@parlour/play/editor';
import type { knowledgeOf } from '@parlour/play/storage';
import { FULL_STOP } from '@parlour/play/words';
import type { Remote } from 'comlink';
import type { World } from 'koota';
import type { ReactNode } from 'react';
import type { Session } from '../game/view.ts';
import type { Keymap } from '../keys/keymap.ts';
import type { Job } from '../session/worker.ts';
import type { Boards } from './Boards.tsx';

export interface Verdict {
  title: string;
  detail: string;
  /** The board is a puzzle as it stands. */
  isSound?: boolean;
  /** The game would not open it, so its link leads to the editor. */
  isUnplayable?: boolean;
  /** What to know before sending someone a board that is not sound. */
  warning?: string;
  /** The answer in words. Like the one on the board, it is given only when asked for. */
  answer?: string;
}

export const inWords = ({ title, detail }: Verdict): string => `${title}${FULL_STOP} ${detail}`;

/** What a game adds to the frame. `State` is the draft as its rules take it, and `Finding` what its solver says. */
export interface Editor<
  S extends Sheet = Sheet,
  State = unknown,
  Edit = unknown,
  Reason = unknown,
  Api extends Make<S> = Make<S>,
  Finding = unknown,
> {
  boards: Boards<S>;
  drafts: Drafts<S, State, Edit, Reason>;
  keymap: Keymap;
  /** Starts a worker whose `read` gives a sheet. */
  solver(): Worker;
  /** The fields that tell one link from another. */
  fields: readonly string[];
  /** What to begin on, perhaps in the size of the draft in hand. */
  blank(state?: State): S;
  /** Other things to begin on. */
  starts?(state: State): { label: string; job: Job<Api, S> }[];
  /** What a link says beyond the sheet that `read` gave. It may throw an `InputError`. */
  linked?(sheet: S, link: URLSearchParams): S;
  onOpened?(world: World): void;
  /** The verdict on a draft that is not ready for the solver. That on a blank one is an invitation. */
  glance(state: State): Verdict | undefined;
  examine(solver: Remote<Api>, state: State): Promise<Finding>;
  verdict(state: State, finding: Finding): Verdict;
  /** Adds what only the solver can tell to a sheet that is kept or sent. */
  complete?(sheet: S, finding?: Finding): S;
  /** Takes that off again, so that a draft is known in a board that was made from it. */
  bare?(sheet: S): S;
  /** What the player knows of this board in the game. */
  knowledge?(sheet: S): ReturnType<typeof knowledgeOf> | undefined;
  /** The board as a file holds it, and then any other forms: each a label and its text, or else why there is none. */
  texts(sheet: S): (readonly [label: string, text: string] | string)[];
  words: {
    explain(fact: Fact): string;
    /** What to do, said on coming to a draft. */
    goal(sheet: S): string;
    standing(state: State): string;
    /** In lower case, as it may follow "Undone:". */
    edit(state: State, edit: Edit): string;
  };
}

/** A draft as the frame runs it. */
export interface Desk<
  S extends Sheet = Sheet,
  State = unknown,
  Edit = unknown,
  Reason = unknown,
  Api extends Make<S> = Make<S>,
  Finding = unknown,
> {
  editor: Editor<S, State, Edit, Reason, Api, Finding>;
  session: Session<S, Api>;
  state: State;
  sheet: S;
  /** Undefined until the solver has answered for the board as it stands. */
  finding?: Finding;
  verdict: Verdict;
  /** The fields of its link in the game, unless it cannot be played. */
  puzzle?: Fields;
  /** The answer has been asked for, and there is one. */
  isShown: boolean;
  toggleAnswer(): void;
  /** Says the verdict, or has a check that was stopped begun again. */
  sayVerdict(): void;
  progress: ReactNode;
  /** Makes an edit and says so, or gives the reason why not. */
  edit(edit: Edit): Reason | undefined;
  rename(name: string): void;
  /** Begins a draft. The one in hand is kept. */
  open(job: Job<Api, S>): void | Promise<void>;
  /** Makes a draft that came by a link the editor's own, so that every way back leads to it. */
  adopt(): void;
}

import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import type { GameHistory, HistoryActions } from '../ecs/history.ts';
import { fingerprint } from '../random.ts';
import { replay, type Outcome, type Rules } from '../rules.ts';
import { coverOf, coversOf, isUnfinished } from '../storage/covers.ts';
import { defineSaves, type Saves } from '../storage/saves.ts';
import { countSchema, timelineSchema } from '../storage/timelines.ts';
import { currentRound, standingMoves, type Round } from '../timeline.ts';
import type { DraftLedger, Sheet } from './drafting.ts';

/** What every game's schema of a sheet has besides its board. */
export const sheetEntries = {
  name: v.optional(v.string(), ''),
  id: v.optional(v.string()),
  take: v.optional(countSchema),
};

type DraftActions<S, State, Edit, Reason> = Omit<HistoryActions<S, Edit, DraftLedger>, 'state'> & {
  state(): State;
  play(edit: Edit): Outcome<State, Reason>;
  retract(): void;
};

interface DraftsSpec<S, State, Edit, Reason> {
  /** What its records' keys begin with: `queener:editor`. */
  game: string;
  title: string;
  rules: Rules<S, State, Edit, Reason>;
  history: GameHistory<S, Edit, DraftLedger, DraftActions<S, State, Edit, Reason>>;
  sheet: v.GenericSchema<unknown, S>;
  edit: v.GenericSchema<unknown, Edit>;
  /** A sheet that opens as this state. */
  sheetOf(state: State, opened: S): S;
  /** Names all that a sheet shows. Stored drafts are filed by it, so it never changes. */
  contentOf?(sheet: S): string;
  /** The name of the draft in hand, where version 1 kept that apart. */
  firstName?(): string;
}

export interface StoredDraft<S> {
  slot: string;
  touched: number;
  /** It has been edited, here or on another device. */
  isBegun: boolean;
  /** It was also edited apart, and the other go can be brought back. */
  hasOther: boolean;
  opened: S;
  sheet: S;
}

/** An editor's drafts: each is saved at every edit, with its own undo, until it is deleted. */
export interface Drafts<S, State, Edit, Reason> {
  saves: Saves<S, Edit, DraftLedger>;
  history: DraftsSpec<S, State, Edit, Reason>['history'];
  contentOf(sheet: S): string;
  sheetIn(state: State, round: Round<S, Edit, DraftLedger>): S;
  /** The sheet, as a draft that nothing has been done to. Earlier drafts that began alike stay as they are. */
  untouched(sheet: S): S;
  /** The latest first. */
  list(): StoredDraft<S>[];
}

export function defineDrafts<S extends Sheet, State, Edit, Reason>(
  spec: DraftsSpec<S, State, Edit, Reason>,
): Drafts<S, State, Edit, Reason> {
  const { game, title, rules, history } = spec;
  const contentOf =
    spec.contentOf ??
    ((sheet: S) =>
      fingerprint(JSON.stringify({ ...v.parse(spec.sheet, sheet), id: undefined, take: undefined })));
  const shape = {
    history,
    setup: spec.sheet,
    move: spec.edit,
    ledger: v.object({ keptAs: v.optional(v.string()), name: v.optional(v.string()) }),
  };
  const saves = defineSaves<S, Edit, DraftLedger>({
    ...shape,
    game,
    title,
    identify: (sheet) => ({ board: [contentOf(sheet), sheet.id, sheet.take ?? 0].join(' ') }),
    nameOf: ({ name }) => name || t`Your board`,
    // Version 1 had every draft on one timeline. Each round of it becomes a draft, even where two began alike.
    firstVersion: v.pipe(
      timelineSchema(shape),
      v.transform(({ rounds, current }) => ({
        rounds: rounds.map((round, take) => {
          const name = take === current && spec.firstName?.();
          return { ...round, setup: { ...round.setup, take }, ledger: name ? { name } : round.ledger };
        }),
        current,
      })),
    ),
  });

  function sheetIn(state: State, { setup, ledger }: Round<S, Edit, DraftLedger>): S {
    const sheet = spec.sheetOf(state, setup);
    return { ...sheet, name: ledger.name ?? sheet.name };
  }

  return {
    saves,
    history,
    contentOf,
    sheetIn,
    untouched(sheet) {
      let take = 0;
      while (isUnfinished(coverOf(game, saves.locate({ ...sheet, take }).slot))) take++;
      return { ...sheet, take };
    },
    list: () =>
      coversOf(game).flatMap(({ slot, touched, status }) => {
        const { timeline, others } = saves.slot(slot).read() ?? {};
        if (!timeline) return [];
        const round = currentRound(timeline);
        const sheet = sheetIn(replay(rules, round.setup, standingMoves(round)).state, round);
        return {
          slot,
          touched,
          isBegun: status !== 'fresh',
          hasOther: Boolean(others),
          opened: round.setup,
          sheet,
        };
      }),
  };
}

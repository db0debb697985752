import * as v from 'valibot';
import { replay, type Puzzle } from '../puzzle.ts';
import { mergeTimelines, type Timeline } from '../timeline.ts';
import type { Format } from './envelope.ts';
import { defineRecord, type RecordSource, type StoredRecord } from './record.ts';

export interface SavesSpec<Setup, Move, Ledger> extends Pick<Format<unknown>, 'version' | 'migrations'> {
  game: string;
  title: string;
  /** A save whose moves these rules refuse, or whose setup makes them throw, counts as damaged. */
  puzzle: Puzzle<Setup, unknown, Move>;
  setup: v.GenericSchema<unknown, Setup>;
  move: v.GenericSchema<unknown, Move>;
  ledger: v.GenericSchema<unknown, Ledger>;
}

/** A game's saves: its game in progress, and a slot apart for each shared link and daily played. */
export interface Saves<Setup, Move, Ledger> extends RecordSource {
  game: string;
  slot(name?: string): StoredRecord<Timeline<Setup, Move, Ledger> | null>;
}

export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

export function defineSaves<Setup, Move, Ledger>(
  spec: SavesSpec<Setup, Move, Ledger>,
): Saves<Setup, Move, Ledger> {
  type Saved = Timeline<Setup, Move, Ledger>;
  const { game, title, puzzle, setup, move, ledger, version, migrations } = spec;
  const mainKey = `${game}:save`;

  const isPlayable = ({ rounds, current }: Saved): boolean =>
    current < rounds.length &&
    rounds.every(
      (round) => round.played <= round.moves.length && replay(puzzle, round.setup, round.moves).ok,
    );

  const roundSchema = v.object({ setup, moves: v.array(move), played: countSchema, ledger });
  const shape = v.object({ rounds: v.array(roundSchema), current: countSchema }) as v.GenericSchema<
    unknown,
    Saved
  >;

  const recordAt = (key: string): StoredRecord<Saved | null> =>
    defineRecord<Saved | null>({
      key,
      label: `Your saved ${title} game`,
      version,
      migrations,
      schema: v.pipe(shape, v.check(isPlayable)),
      empty: null,
      merge: (mine, theirs) => (mine && theirs ? mergeTimelines(mine, theirs) : (mine ?? theirs)),
    });

  return {
    game,
    slot: (name) => recordAt(name ? `${mainKey}:${name}` : mainKey),
    recordFor: (key) => (key === mainKey || key.startsWith(`${mainKey}:`) ? recordAt(key) : undefined),
  };
}

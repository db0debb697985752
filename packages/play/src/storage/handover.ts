// One kept puzzle as the text of a link, for going on with it on another device.
import type { World } from 'koota';
import * as v from 'valibot';
import { isDay } from '../calendar.ts';
import { need } from '../ecs/traits.ts';
import { InputError, isInputError, MAX_INPUT_BYTES } from '../input.ts';
import { savedPart } from '../session/autosave.ts';
import { Opened } from '../session/keeper.ts';
import { squeeze, unsqueeze } from '../squeeze.ts';
import { currentRound, holds } from '../timeline.ts';
import { dayOf, puzzleKey, resultsKey, starsOf } from './keys.ts';
import { whenLoaded } from './shelf.ts';
import { stranger } from './versions.ts';
import { open, seal } from './envelope.ts';
import { movedOn, placeOf } from './place.ts';
import { resultsWith } from './progress.ts';
import type { StoredRecord } from './record.ts';
import type { Saves } from './saves.ts';
import { standingOf } from './timelines.ts';

export type AnySaves = Saves<unknown, unknown, unknown>;

const MAX_HANDOVER_LENGTH = 30_000;

export interface HandoverFault {
  code: 'long-link' | 'large-game' | 'newer-game' | 'unknown-game';
}

const fault = (code: HandoverFault['code'] | 'damaged-link'): InputError => new InputError({ code });

/** The last two are records as they are stored, each with its version. */
const parcelSchema = v.tuple([v.string(), v.string(), v.unknown(), v.unknown()]);

interface Parcel {
  game: string;
  slot: string;
  puzzle: unknown;
  progress: unknown;
}

export interface Arrival {
  /** Set when the puzzle is opened by its date, and not at the game's place. */
  day?: string;
  stars?: number;
  /** What this device had on the same puzzle, where that matters: more of this game, or another. */
  found?: 'further' | 'other';
}

const isSlotOf = (id: string, slot: string): boolean => `${slot}:`.startsWith(`${id}:`);

/** The game in the world, with the best result on its puzzle. Undefined if it is past the limits. */
export async function packGame(world: World, saves: AnySaves): Promise<string | undefined> {
  const { id, slot, kind } = need(world, Opened);
  const actions = saves.history.actions(world);
  const timeline = savedPart(actions.timeline());
  const status = standingOf(saves.history, timeline, actions.status());
  const [record, progress] = [saves.slot(slot), resultsWith(saves.game, id)];
  const best = progress.read()[id];
  const puzzle = seal(record.spec, { ...record.read(), id, kind, status, touched: Date.now(), timeline });
  const results = seal(progress.spec, best ? { [id]: best } : {});

  // A game begun in a race has a slot to itself here, and arrives in its puzzle's.
  const home = isSlotOf(id, slot) ? slot : saves.locate(currentRound(timeline).setup).slot;
  const plain = `["${saves.game}",${JSON.stringify(home)},${puzzle},${results}]`;
  const text = await squeeze(plain, 'deflate');
  return new Blob([plain]).size > MAX_INPUT_BYTES || text.length > MAX_HANDOVER_LENGTH ? undefined : text;
}

export async function unpackGame(text: string): Promise<Parcel> {
  if (text.length > MAX_HANDOVER_LENGTH) throw fault('long-link');
  try {
    const [game, slot, puzzle, progress] = v.parse(
      parcelSchema,
      JSON.parse(await unsqueeze(text, 'deflate')),
    );
    return { game, slot, puzzle, progress };
  } catch (error) {
    throw fault(isInputError(error) ? 'large-game' : 'damaged-link');
  }
}

function valueIn<Value>({ spec }: StoredRecord<Value>, envelope: unknown): NonNullable<Value> {
  const opened = open(spec, JSON.stringify(envelope));
  if (opened.status === 'sound' && opened.value) return opened.value;
  throw fault(opened.status === 'newer' ? 'newer-game' : 'damaged-link');
}

/** Merges a game into what is here, as an import would, and makes its puzzle the one in play. A refusal changes nothing. */
export async function takeGame(saves: AnySaves, parcel: Parcel): Promise<Arrival> {
  const { game } = saves;
  const record = saves.slot(parcel.slot);
  const theirs = valueIn(record, parcel.puzzle);
  const results = resultsWith(game, theirs.id);
  const best = valueIn(results, parcel.progress)[theirs.id];
  const day = dayOf(theirs.id);
  const isInItsSlot = isSlotOf(theirs.id, parcel.slot) && /^(level|board|daily):/.test(theirs.id);
  if (!isInItsSlot || (day !== undefined && !isDay(day))) throw fault('damaged-link');

  saves.upgrade();
  return whenLoaded([puzzleKey(game, parcel.slot), resultsKey(game, theirs.id)], () => {
    let found: Arrival['found'];
    if (best) results.absorb(stranger(seal(results.spec, { [theirs.id]: best })), () => {});
    record.absorb(stranger(seal(record.spec, theirs)), () => (found = 'other'));
    const { timeline } = record.read() ?? theirs;
    const isAsSent =
      holds(theirs.timeline, timeline) &&
      currentRound(timeline).played === currentRound(theirs.timeline).played;
    if (!day) placeOf(game).update((place) => movedOn(place, parcel.slot));
    return { day, stars: starsOf(theirs.id), found: found ?? (isAsSent ? undefined : 'further') };
  });
}

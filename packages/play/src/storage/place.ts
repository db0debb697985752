import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { capitalised } from '../words.ts';
import { kindSchema } from './covers.ts';
import { defineRecord, type StoredRecord } from './record.ts';

const placeSchema = v.object({
  /** The slots of the puzzles gone through, in order. Undo and redo walk along them. */
  trail: v.array(v.string()),
  at: v.pipe(v.number(), v.integer()),
  /** What the endless form was last asked for. */
  kind: v.optional(kindSchema),
});

export type Place = v.InferOutput<typeof placeSchema>;

const LONGEST_TRAIL = 100;

const places = new Map<string, StoredRecord<Place>>();

/** Which puzzle a game's own address opens. */
export function placeOf(game: string): StoredRecord<Place> {
  const record =
    places.get(game) ??
    defineRecord<Place>({
      key: `${game}:place`,
      label: t`Your place in ${capitalised(game)}`,
      version: 1,
      schema: placeSchema,
      empty: { trail: [], at: -1 },
      // Each device has its own place, or playing on one would turn the page on another.
      stays: true,
      merge: (mine, theirs) => ({ ...(mine.at < 0 ? theirs : mine), kind: mine.kind ?? theirs.kind }),
    });
  places.set(game, record);
  return record;
}

export const slotAt = ({ trail, at }: Place): string | undefined => trail[at];

export function movedOn(place: Place, slot: string): Place {
  if (slotAt(place) === slot) return place;
  const trail = [...place.trail.slice(0, place.at + 1), slot].slice(-LONGEST_TRAIL);
  return { ...place, trail, at: trail.length - 1 };
}

// What this device knows of its player in the hall.
import { t } from '@lingui/core/macro';
import { defineRecord } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import type { Design, Profile } from '@parlour/protocol/schemas/hall';
import { useStore } from '@parlour/ui';
import * as v from 'valibot';
import { canonicalBoard } from '../../../rules/seating.ts';

const CLOSINGS_KEPT = 30;

const termsSchema = v.object({
  title: v.string(),
  board: v.string(),
  swaps: v.number(),
  judgments: v.number(),
});

const standingSchema = v.object({
  /** Whose it is. A room can make a new player without a word to the hall. */
  token: v.string(),
  /** The badge: the Monday of the week in which the player passed the Test. */
  passed: v.nullable(v.string()),
  /** The id of each of their open designs, by its canonical board. */
  opened: v.record(v.string(), v.string()),
  /** By design id. */
  terms: v.optional(v.record(v.string(), termsSchema)),
  /** The canonical boards of the last few that were closed, here or on another device. */
  closed: v.optional(v.array(v.string())),
  /** The rating that they gave, by design id. */
  ratings: v.record(v.string(), v.number()),
});

/** What the hall holds of an open design. */
export type Terms = v.InferOutput<typeof termsSchema>;
type Standing = v.InferOutput<typeof standingSchema>;

export const standingRecord = defineRecord<Standing | null>({
  key: 'gemology:standing',
  label: t`Your designs and ratings in the hall`,
  version: 1,
  schema: v.nullable(standingSchema),
  empty: null,
  secret: true,
});

const NEWCOMER: Standing = { token: '', passed: null, opened: {}, ratings: {} };

export const readStanding = (player = playerRecord.read(), held = standingRecord.read()): Standing =>
  held && held.token === player?.token ? held : NEWCOMER;

export const useStanding = (): Standing => readStanding(useStore(playerRecord), useStore(standingRecord));

function change(edit: (standing: Standing) => Partial<Standing>): void {
  const [token, standing] = [playerRecord.read()?.token, readStanding()];
  if (token) standingRecord.write({ ...standing, ...edit(standing), token });
}

const termsOf = ({ title, board, swaps, judgments }: Design): Terms => ({ title, board, swaps, judgments });

/** The designs that are open now. Those that were open before, and are not among them, have closed. */
function withOpened(entries: [layout: string, id: string][], before: Standing): Partial<Standing> {
  const opened = Object.fromEntries(entries);
  const known = new Set([...(before.closed ?? []), ...Object.keys(before.opened)]);
  return { opened, closed: [...known].filter((layout) => !opened[layout]).slice(-CLOSINGS_KEPT) };
}

export const noteOpen = (design: Design): void =>
  change(({ opened, terms }) => ({
    opened: { ...opened, [canonicalBoard(design.board)]: design.id },
    terms: { ...terms, [design.id]: termsOf(design) },
  }));

export const noteClosed = (id: string): void =>
  change((before) =>
    withOpened(
      Object.entries(before.opened).filter(([, open]) => open !== id),
      before,
    ),
  );

export const noteRating = (id: string, rating: number): void =>
  change(({ ratings }) => ({ ratings: { ...ratings, [id]: rating } }));

/** Learns of a badge, and of what the player did on other devices. */
export function noteProfile(profile: Profile & { token: string }): Profile {
  const { token, passed, ratings, designs } = profile;
  if (token !== playerRecord.read()?.token) return profile;
  change((before) => ({
    passed,
    ratings,
    ...withOpened(
      designs.map(({ board, id }) => [canonicalBoard(board), id]),
      before,
    ),
    terms: Object.fromEntries(designs.map((design) => [design.id, termsOf(design)])),
  }));
  return profile;
}

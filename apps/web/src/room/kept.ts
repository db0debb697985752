// What this device remembers of its rooms, so that a pack opens with no server and an old link finds a new code.
import { t } from '@lingui/core/macro';
import { isSame } from '@parlour/play';
import { defineRecord } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import { Sheet } from '@parlour/protocol/schemas/activities';
import { Room } from '@parlour/protocol/schemas/rooms';
import * as v from 'valibot';

/** The server has the truth, so a copy that no longer fits its schema is passed over. */
const Kept = v.object({
  codes: v.array(v.string()),
  room: v.unknown(),
  sheets: v.record(v.string(), v.unknown()),
});
type Kept = v.InferOutput<typeof Kept>;

/** By the room's id. */
const kept = defineRecord<Record<string, Kept>>({
  key: 'room:kept',
  label: t`This device’s copy of your rooms`,
  version: 1,
  schema: v.record(v.string(), Kept),
  empty: {},
  secret: true,
  merge: (mine, theirs) => ({ ...theirs, ...mine }),
});

function change(id: string, next: Kept): void {
  if (!isSame(kept.read()[id], next)) kept.update((all) => ({ ...all, [id]: next }));
}

/** Without anyone's results, or anything else that changes by the second. */
export function keepRoom(room: Room): void {
  const before = kept.read()[room.id];
  const { codes = [], sheets = {} } = v.is(Room, before?.room) && before.room.you === room.you ? before : {};
  const race = room.race && { ...room.race, progress: {}, results: [], places: {} };
  change(room.id, {
    codes: [...new Set([...codes, room.code])],
    room: { ...room, now: 0, dailiesAt: 0, members: [], race, earlier: [], fred: null, gate: null },
    sheets: Object.fromEntries(room.packs.flatMap(({ id }) => (sheets[id] ? [[id, sheets[id]]] : []))),
  });
}

/** The present player's, or those of them that have had this code. */
export const keptRooms = (code?: string): Room[] =>
  Object.values(kept.read()).flatMap(({ codes, room }) =>
    (!code || codes.includes(code)) && v.is(Room, room) && room.you === playerRecord.read()?.id ? [room] : [],
  );

export const keptRoom = (code: string): Room | undefined => keptRooms(code)[0];

export function forgetRoom(id: string): void {
  if (kept.read()[id]) kept.update(({ [id]: _gone, ...rest }) => rest);
}

/** An open pack, with the player's own wins. */
export function keepSheet({ id, you, packs }: Room, sheet: Sheet): void {
  const before = kept.read()[id];
  if (!before || !packs.some((pack) => pack.id === sheet.id)) return;
  const attempts = sheet.attempts.filter(({ player, isWon }) => player === you && isWon);
  change(id, {
    ...before,
    sheets: { ...before.sheets, [sheet.id]: { ...sheet, now: 0, rows: [], attempts } },
  });
}

export function keptSheet(room: string, id: string): Sheet | undefined {
  const sheet = kept.read()[room]?.sheets[id];
  return v.is(Sheet, sheet) ? sheet : undefined;
}

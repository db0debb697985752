// What a device keeps of its dealings with the server. All of it is secret: a token is the player, and a letter
// imported elsewhere would be sent a second time in another's name.
import { t } from '@lingui/core/macro';
import { defineRecord, onceOpen, type StoredRecord } from '@parlour/play/storage';
import * as v from 'valibot';

const secret = <Value>(
  key: string,
  label: string,
  schema: v.GenericSchema<unknown, Value>,
  empty: NoInfer<Value>,
): StoredRecord<Value> => defineRecord({ key, label, version: 1, schema, empty, secret: true });

const identity = {
  name: v.string(),
  /** Both are absent while the name has yet to reach the server. */
  id: v.optional(v.string()),
  token: v.optional(v.string()),
  /** The server did not know the token. It is kept all the same, in case the server is restored. */
  isUnknown: v.optional(v.boolean()),
};

const parcel = {
  /** What it is about. A later parcel of the same player's on the same subject replaces it. */
  subject: v.string(),
  letter: v.unknown(),
  /** Without one, it is whoever's plays here. One who never reached the server has no id. */
  owner: v.optional(v.object({ name: v.optional(v.string()), id: v.optional(v.string()) })),
  /** Why the last try failed. */
  trouble: v.optional(v.looseObject({ code: v.string() })),
  /** The server said no, so trying again would not help. */
  isRefused: v.optional(v.boolean()),
};

const Player = v.object(identity);
const Parcel = v.object({ kind: v.string(), ...parcel });

export type Player = v.InferOutput<typeof Player>;
export type Parcel<Letter = unknown> = Omit<v.InferOutput<typeof Parcel>, 'letter'> & { letter: Letter };

const [NAME, WAITING] = [t`Your name in the hall`, t`What you had waiting for the server`];

/** Who plays here. */
export const playerRecord = secret('player', NAME, v.nullable(Player), null);

/** Those who played here before, so that no token is lost when another takes its place. */
export const formerPlayers = defineRecord<Player[]>({
  ...secret('player:former', NAME, v.array(Player), []).spec,
  merge: (mine, theirs) => [...mine, ...theirs.filter(({ token }) => !mine.some((my) => my.token === token))],
});

const Syncing = v.object({
  /** Records are sent only while this is the player's token: syncing is chosen for each player. */
  token: v.string(),
  cursor: v.string(),
  /** When everything was last sent and fetched. */
  at: v.optional(v.number()),
  /** Some keys that came from a newer Parlour and were passed over. */
  unknown: v.optional(v.array(v.string())),
});

export type Syncing = v.InferOutput<typeof Syncing>;

/** Null until the player links this device. */
export const syncRecord = defineRecord<Syncing | null>({
  ...secret('sync', t`This device’s link to your others`, v.nullable(Syncing), null).spec,
  merge: (mine, theirs) => ((theirs?.at ?? 0) > (mine?.at ?? 0) ? theirs : mine),
});

export const needsName = (player: Player | null): boolean => !player || player.isUnknown === true;

const topicOf = ({ kind, subject, owner }: Parcel): string => JSON.stringify([kind, subject, owner]);

/** Two tabs may each add one at the same moment. One that comes back after it was sent is harmless. */
const withParcels = (held: Parcel[], others: Parcel[]): Parcel[] => [
  ...others.filter((other) => !held.map(topicOf).includes(topicOf(other))),
  ...held,
];

/** What has yet to reach the server, oldest first. */
export const outbox = defineRecord<Parcel[]>({
  ...secret('outbox', WAITING, v.array(Parcel), []).spec,
  merge: withParcels,
});

/** The dailies that rooms have answered for, each as `<day> <game> <player>`. Null for someone in no room. */
export const postedDailies = defineRecord<string[] | null>({
  ...secret('room:dailies', WAITING, v.nullable(v.array(v.string())), null).spec,
  merge: (mine, theirs) => [...new Set([...(mine ?? []), ...(theirs ?? [])])],
});

// The first release kept the player and an outbox in Gemology's records, and another outbox for rooms.

const firstPlayer = secret('gemology:player', NAME, v.nullable(v.looseObject(identity)), null);

/** The rest of `firstPlayer`. Its schema is Gemology's. */
const standing = secret('gemology:standing', NAME, v.unknown(), null);

const firstHallOutbox = defineRecord({
  ...secret('gemology:outbox', WAITING, v.array(v.object(parcel)), []).spec,
  version: 2,
  migrations: {
    1: (parcels) =>
      (parcels as { problem?: string }[]).map(({ problem, ...rest }) => ({
        ...rest,
        ...(problem && { trouble: { code: 'said', words: problem } }),
      })),
  },
});

const finishes = v.array(v.looseObject({ player: v.string(), race: v.string() }));
const firstRooms = v.nullable(v.object({ finishes, posted: v.array(v.string()) }));
const firstRoomOutbox = secret('room:outbox', WAITING, firstRooms, null);

const takeIn = (parcels: Parcel[]): void => outbox.update((held) => withParcels(held, parcels));

/** The old copy and the new ones are stored together or not at all. `move` may decline. */
function moveOut<Value>(old: StoredRecord<Value>, move: (value: NonNullable<Value>) => boolean | void): void {
  const value = old.read();
  if (value && value !== old.spec.empty && move(value) !== false) old.clear();
}

export function upgradeRecords(): void {
  moveOut(firstPlayer, ({ name, id, token, isUnknown, ...rest }) => {
    if (!playerRecord.read()?.token) playerRecord.write({ name, id, token, isUnknown });
    // Someone else plays here by now, and this may be the only copy of the token.
    else if (token && playerRecord.read()?.token !== token) return false;
    if (token && !standing.read()) standing.write({ token, ...rest });
  });
  moveOut(firstHallOutbox, (parcels) => takeIn(parcels.map((old) => ({ kind: 'hall', ...old }))));
  moveOut(firstRoomOutbox, ({ finishes, posted }) => {
    for (const { player: id, ...letter } of finishes.toReversed())
      takeIn([{ kind: 'race', subject: letter.race, letter, owner: { id } }]);
    postedDailies.update((held) => [...new Set([...posted, ...(held ?? [])])]);
  });
}

onceOpen(upgradeRecords);

// Everything here rejects only with a `CallError`.
import { legible } from '@parlour/play';
import type { Pack } from '@parlour/play/pack';
import * as v from 'valibot';
import { inTurn } from './outbox.ts';
import { formerPlayers, outbox, playerRecord, type Player } from './records.ts';
import { asCallError, CallError } from './refusals.ts';
import { siteRoot } from './root.ts';
import * as activities from './schemas/activities.ts';
import * as devices from './schemas/devices.ts';
import * as hall from './schemas/hall.ts';
import * as rooms from './schemas/rooms.ts';

const PATIENCE_MS = 15_000;
/** A page of records may be a megabyte, and so may a pack. */
const LONG_PATIENCE_MS = 120_000;

const Refused = v.looseObject({ error: v.string(), code: v.optional(v.string(), 'refused') });

/** A static host answers too, with a page or a 404 of its own: only a reply in the server's form counts. */
async function request(route: string, init: RequestInit, given?: string): Promise<Response> {
  const token = given ?? playerRecord.read()?.token;
  const reply = await fetch(new URL(`api/${route}`, siteRoot).href, {
    ...init,
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
  });
  if (reply.ok) return reply;
  const { error, ...fact } = v.parse(Refused, await reply.json());
  const player = playerRecord.read();
  if (fact.code === 'unknown-token' && player && player.token === token && !player.isUnknown)
    playerRecord.write({ ...player, isUnknown: true });
  throw new CallError(fact, reply.status, error);
}

const failed = (error: unknown): Promise<never> => Promise.reject(asCallError(error));

const call = <Reply>(
  schema: v.GenericSchema<unknown, Reply>,
  method: string,
  route: string,
  body?: object,
  token?: string,
  patience = PATIENCE_MS,
): Promise<Reply> =>
  request(route, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(patience) }, token)
    .then(async (reply) => v.parse(schema, reply.status === 204 ? null : await reply.json()))
    .catch(failed);

const path = (...parts: string[]): string => parts.map(encodeURIComponent).join('/');
const remove = (...parts: string[]): Promise<null> => call(v.null(), 'DELETE', path(...parts));
const tell = (body: object, ...parts: string[]): Promise<unknown> =>
  call(v.unknown(), 'POST', path(...parts), body);

export const hallApi = {
  designs: (sort: string, cursor = ''): Promise<hall.Page> =>
    call(hall.Page, 'GET', `designs?${new URLSearchParams({ sort, cursor })}`),
  design: (id: string): Promise<hall.Design> => call(hall.Design, 'GET', path('designs', id)),
  /** The open design with these gems, if there is one. */
  designOf: async (board: string): Promise<hall.Design | undefined> =>
    (await call(hall.Page, 'GET', `designs?${new URLSearchParams({ board })}`)).designs[0],
  standings: (): Promise<hall.Standings> => call(hall.Standings, 'GET', 'standings'),
  publish: (body: hall.DesignBody): Promise<hall.Design> => call(hall.Design, 'POST', 'designs', body),
  judge: (id: string, body: hall.JudgmentBody): Promise<hall.Design> =>
    call(hall.Design, 'POST', path('designs', id, 'judgments'), body),
  close: (id: string): Promise<null> => remove('designs', id),
};

export const roomApi = {
  reach: (): Promise<rooms.Reach> => call(rooms.Reach, 'GET', 'address'),
  list: async (): Promise<rooms.Listed[]> => (await call(rooms.Rooms, 'GET', 'rooms')).rooms,
  open: (name: string): Promise<rooms.Room> => call(rooms.Room, 'POST', 'rooms', { name }),
  join: (code: string): Promise<unknown> => tell({}, 'rooms', code, 'members'),
  changeCode: (code: string): Promise<unknown> => tell({}, 'rooms', code, 'code'),
  close: (code: string): Promise<null> => remove('rooms', code),
  remove: (
    code: string,
    what: 'members' | 'races' | 'packs' | 'history' | 'fred',
    id: string,
  ): Promise<null> => remove('rooms', code, what, id),
  admit: (code: string, player: string): Promise<unknown> => tell({}, 'rooms', code, 'members', player),
  changeMember: (code: string, player: string, body: rooms.MemberBody): Promise<unknown> =>
    call(v.unknown(), 'PATCH', path('rooms', code, 'members', player), body),
  openGate: (code: string): Promise<null> => remove('rooms', code, 'gate'),
  room: (code: string): Promise<rooms.Room> => call(rooms.Room, 'GET', path('rooms', code)),
  /** A POST, as some tunnels hold back the whole of a GET's reply. */
  events: (code: string, signal: AbortSignal): Promise<Response> =>
    request(path('rooms', code, 'events'), { method: 'POST', body: '{}', signal }).catch(failed),
  dailies: (code: string, day: string): Promise<rooms.DailyTable> =>
    call(rooms.DailyTable, 'GET', `${path('rooms', code, 'dailies')}?day=${day}`),
  postDaily: (body: rooms.DailyBody): Promise<unknown> => tell(body, 'dailies'),
  calls: async (): Promise<activities.Call[] | null> => (await call(activities.Calls, 'GET', 'calls')).calls,
  set: (
    code: string,
    what: 'races' | 'matches' | 'packs',
    body: activities.Choices & (activities.RaceBody | Pack),
  ): Promise<{ id: string }> =>
    call(v.object({ id: v.string() }), 'POST', path('rooms', code, what), body, undefined, LONG_PATIENCE_MS),
  startRound: (code: string, match: string, puzzle: number): Promise<unknown> =>
    tell({ puzzle }, 'rooms', code, 'matches', match, 'rounds'),
  /** With a `puzzle` in the body, `id` is a pack's. */
  sendWork: (
    code: string,
    id: string,
    what: 'progress' | 'results',
    body: { puzzle?: number },
  ): Promise<unknown> => tell(body, 'rooms', code, body.puzzle === undefined ? 'races' : 'packs', id, what),
  history: (code: string, cursor = ''): Promise<activities.History> =>
    call(activities.History, 'GET', `${path('rooms', code, 'history')}?cursor=${cursor}`),
  sheet: (code: string, id: string, since?: number): Promise<activities.Sheet> =>
    call(activities.Sheet, 'GET', `${path('rooms', code, 'history', id)}${since ? `?since=${since}` : ''}`),
  board: (code: string, id: string, puzzle: number, member: string): Promise<{ board: unknown }> =>
    call(
      v.object({ board: v.unknown() }),
      'GET',
      path('rooms', code, 'history', id, 'boards', `${puzzle}`, member),
    ),
  clearHistory: (code: string): Promise<null> => remove('rooms', code, 'history'),
  csv: (code: string): Promise<Blob> =>
    request(path('rooms', code, 'results.csv'), { signal: AbortSignal.timeout(LONG_PATIENCE_MS) })
      .then((reply) => reply.blob())
      .catch(failed),
  startFred: (code: string, body: rooms.FredBody): Promise<unknown> => tell(body, 'rooms', code, 'fred'),
  move: (code: string, fred: string, body: rooms.MoveBody): Promise<rooms.Fred> =>
    call(rooms.Fred, 'POST', path('rooms', code, 'fred', fred, 'moves'), body),
};

const Account = v.object({ id: v.string(), token: v.string() });
const Named = v.object({ name: v.string() });

export const deviceApi = {
  list: async (): Promise<devices.Device[]> => (await call(devices.Devices, 'GET', 'me/devices')).devices,
  unlink: (id: string): Promise<null> => remove('me', 'devices', id),
  addLink: (): Promise<devices.Link> => call(devices.Link, 'POST', 'me/links', {}),
  ownerOf: (code: string): Promise<devices.LinkOwner> => call(devices.LinkOwner, 'GET', path('links', code)),
  redeem: (code: string): Promise<Player> =>
    call(v.object({ ...Account.entries, ...Named.entries }), 'POST', path('links', code), {}),
  async sync(token: string, body: devices.SyncBody): Promise<devices.Synced> {
    const reply = await call(devices.Synced, 'POST', 'me/sync', body, token, LONG_PATIENCE_MS);
    noteKnown(token, reply.name);
    return reply;
  },
  deletePlayer: (): Promise<null> => remove('me'),
};

/** The server has just taken this token. */
function noteKnown(token: string, name: string): void {
  const player = playerRecord.read();
  if (player?.token === token && (player.isUnknown || player.name !== name))
    playerRecord.write({ name, id: player.id, token });
}

/** The one way in which a token gives way to another. It is kept, unless it is of no more use. */
function replacePlayer(next: Player | null, isSpent = false): void {
  const present = playerRecord.read();
  const isOther = ({ token }: Player): boolean => token !== next?.token && token !== present?.token;
  const kept = present?.token && present.token !== next?.token && !isSpent ? [present] : [];
  if (kept.length > 0 || !formerPlayers.read().every(isOther))
    formerPlayers.update((players) => [...players.filter(isOther), ...kept]);
  playerRecord.write(next);
}

/** Hands this device to another player, or to nobody. What is waiting stays with the player who made it. */
export const become = (next: Player | null, isSpent = false): Promise<void> =>
  inTurn(async () => {
    const former = playerRecord.read();
    const owner = { name: former?.name, id: former?.id };
    if (former?.token !== next?.token)
      outbox.update((parcels) => parcels.map((parcel) => ({ ...parcel, owner: parcel.owner ?? owner })));
    replacePlayer(next, isSpent);
  });

async function join(name: string): Promise<void> {
  replacePlayer({ name: legible(name), ...(await call(Account, 'POST', 'players', { name })) });
}

/** Whether the player has a token that the server knows. One that it did not know is tried again. */
export async function isKnown(): Promise<boolean> {
  const { token, isUnknown } = playerRecord.read() ?? {};
  if (!token || !isUnknown) return Boolean(token);
  try {
    noteKnown(token, (await call(hall.Profile, 'GET', 'me', undefined, token)).name);
    return true;
  } catch (error) {
    if (asCallError(error).fact.code === 'unknown-token') return false;
    throw error;
  }
}

/** Makes a player of this name now, unless the server knows the present one. */
export async function signIn(name: string): Promise<void> {
  if (!(await isKnown())) await join(name);
}

/** The same, but a newcomer's name is kept to join with later if the server is away. */
export const chooseName = (name: string): Promise<void> =>
  signIn(name).catch((error: CallError) => {
    if (error.isFinal || playerRecord.read()?.token) throw error;
    playerRecord.write({ name: legible(name) });
  });

export async function changeName(name: string): Promise<void> {
  const token = await joined();
  noteKnown(token, (await call(Named, 'PATCH', 'me', { name }, token)).name);
}

/** Gives the player's token, joining first if that is still to do. Call it in turn. */
export async function joined(): Promise<string> {
  const player = playerRecord.read();
  if (player && !player.token)
    await join(player.name).catch((error: CallError) => {
      if (!error.isFinal) throw error;
      playerRecord.write(null);
    });
  return playerRecord.read()?.token ?? failed(new CallError({ code: 'no-name' }));
}

/** Asks the server about the player, as it may know a token again. Call it in turn. */
export async function fetchProfile(): Promise<hall.Profile & { token: string }> {
  const token = await joined();
  const profile = await call(hall.Profile, 'GET', 'me', undefined, token);
  if (playerRecord.read()?.token === token) playerRecord.write({ name: profile.name, id: profile.id, token });
  return { ...profile, token };
}

/** Becomes the player whose token this is, however it was spaced, wrapped or quoted on its way here. */
export async function adoptToken(text: string): Promise<hall.Profile & { token: string }> {
  const token = text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
  if (!/^[\da-f]{48}$/.test(token)) throw new CallError({ code: 'bad-token' });
  const profile = await call(hall.Profile, 'GET', 'me', undefined, token);
  await become({ name: profile.name, id: profile.id, token });
  return { ...profile, token };
}

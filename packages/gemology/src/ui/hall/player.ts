import { legible } from '@parlour/play';
import { canonicalBoard } from '../../rules/seating.ts';
import { api, asHallError, HallError, type Design, type Profile } from './api.ts';
import { playerRecord, type Player, type Terms } from './playerRecord.ts';
import { outbox } from './records.ts';

const CLOSINGS_KEPT = 30;

let lastTurn: Promise<unknown> = Promise.resolve();

/** One exchange with the hall at a time, so that answers cannot cross: among tabs too, where there are locks. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(() => navigator.locks?.request('parlour:hall', work) ?? work());
  lastTurn = turn.catch(() => {});
  return turn;
}

export const needsName = (player: Player | null): boolean => !player || player.isUnknown === true;

export function changePlayer(change: (player: Player) => Partial<Player>): void {
  playerRecord.update((player) => player && { ...player, ...change(player) });
}

/** Joins the hall, or keeps the name to join with later. Rejects when the hall refuses the name. */
export async function chooseName(name: string): Promise<void> {
  const account = await api.join(name).catch((error: HallError) => {
    if (error.isFinal) throw error;
    return {};
  });
  playerRecord.write({ name: legible(name), ...account, passed: null, opened: {}, ratings: {} });
}

async function joinLate(name: string): Promise<string> {
  try {
    const account = await api.join(name);
    changePlayer(() => account);
    return account.token;
  } catch (error) {
    if (!asHallError(error).isFinal) throw error;
    playerRecord.write(null);
    throw new HallError({ code: 'no-name' });
  }
}

/** Makes a request with the player's token, joining first if that is still to do. */
export async function asPlayer<Reply>(request: (token: string) => Promise<Reply>): Promise<Reply> {
  const player = playerRecord.read();
  if (!player) throw new HallError({ code: 'no-name' });
  const token = player.token ?? (await joinLate(player.name));
  return request(token).catch((error: HallError) => {
    if (error.status === 401) changePlayer((now) => (now.token === token ? { isUnknown: true } : {}));
    throw error;
  });
}

const termsOf = ({ title, board, swaps, judgments }: Design): Terms => ({ title, board, swaps, judgments });

export function noteOpen(design: Design): void {
  changePlayer(({ opened, terms }) => ({
    opened: { ...opened, [canonicalBoard(design.board)]: design.id },
    terms: { ...terms, [design.id]: termsOf(design) },
  }));
}

/** The designs that are open now. Those that were open before, and are not among them, have closed. */
function withOpened(opened: Player['opened'], before?: Player): Pick<Player, 'opened' | 'closed'> {
  const known = new Set([...(before?.closed ?? []), ...Object.keys(before?.opened ?? {})]);
  return { opened, closed: [...known].filter((layout) => !opened[layout]).slice(-CLOSINGS_KEPT) };
}

export function noteClosed(id: string): void {
  changePlayer((player) =>
    withOpened(Object.fromEntries(Object.entries(player.opened).filter(([, open]) => open !== id)), player),
  );
}

function playerFrom(token: string, { designs, ...profile }: Profile, before?: Player): Player {
  return {
    ...profile,
    token,
    ...withOpened(Object.fromEntries(designs.map(({ board, id }) => [canonicalBoard(board), id])), before),
    terms: Object.fromEntries(designs.map((design) => [design.id, termsOf(design)])),
  };
}

/** Learns of a badge, and of what the player did on other devices. */
export function refreshPlayer(): Promise<Profile> {
  return asPlayer(async (token) => {
    const profile = await api.profile(token);
    playerRecord.update((player) => (player?.token === token ? playerFrom(token, profile, player) : player));
    return profile;
  });
}

/** Becomes the player whose token this is, however it was spaced, wrapped or quoted on its way here. */
export async function adoptToken(text: string): Promise<void> {
  const token = text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
  if (!/^[\da-f]{48}$/.test(token)) throw new HallError({ code: 'bad-token' });
  const profile = await api.profile(token);
  await inTurn(async () => {
    const former = playerRecord.read();
    const isSame = former?.token === token;
    // What is waiting stays with the player who made it.
    const owner = { name: former?.name, id: former?.id };
    if (!isSame)
      outbox.update((parcels) => parcels.map((parcel) => ({ ...parcel, owner: parcel.owner ?? owner })));
    playerRecord.write(playerFrom(token, profile, isSame ? former : undefined));
  });
}

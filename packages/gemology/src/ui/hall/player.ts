import { canonicalBoard } from '../../rules/index.ts';
import { api, asHallError, HallError, type Profile } from './api.ts';
import { playerRecord, type Player } from './playerRecord.ts';

const NEEDS_NAME = 'The hall needs a name for you.';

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
  playerRecord.write({ name: name.trim(), ...account, passed: null, opened: {}, ratings: {} });
}

async function joinLate(name: string): Promise<string> {
  try {
    const account = await api.join(name);
    changePlayer(() => account);
    return account.token;
  } catch (error) {
    if (!asHallError(error).isFinal) throw error;
    playerRecord.write(null);
    throw new HallError(NEEDS_NAME);
  }
}

/** Makes a request with the player's token, joining first if that is still to do. */
export async function asPlayer<Reply>(request: (token: string) => Promise<Reply>): Promise<Reply> {
  const player = playerRecord.read();
  if (!player) throw new HallError(NEEDS_NAME);
  const token = player.token ?? (await joinLate(player.name));
  return request(token).catch((error: HallError) => {
    if (error.status === 401) changePlayer((now) => (now.token === token ? { isUnknown: true } : {}));
    throw error;
  });
}

function playerFrom(token: string, { designs, ...profile }: Profile): Player {
  return {
    ...profile,
    token,
    opened: Object.fromEntries(designs.map(({ board, id }) => [canonicalBoard(board), id])),
  };
}

/** Learns of a badge, and of what the player did on other devices. */
export function refreshPlayer(): Promise<Profile> {
  return asPlayer(async (token) => {
    const profile = await api.profile(token);
    playerRecord.update((player) => (player?.token === token ? playerFrom(token, profile) : player));
    return profile;
  });
}

/** Becomes the player whose token this is, however it was spaced, wrapped or quoted on its way here. */
export async function adoptToken(text: string): Promise<void> {
  const token = text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
  if (!/^[\da-f]{48}$/.test(token))
    throw new HallError('A token is 48 characters: digits, and letters from a to f.');
  playerRecord.write(playerFrom(token, await api.profile(token)));
}

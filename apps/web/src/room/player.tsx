import { playerRecord } from '@parlour/gemology/player';
import { useStore } from '@parlour/ui';
import type { ReactNode } from 'react';
import { call } from './api.ts';

/** The token that the server knows this player by, if there is one. */
export function useToken(): string | undefined {
  const player = useStore(playerRecord);
  return player?.isUnknown ? undefined : player?.token;
}

/** Makes a player of this name, unless there is one already. */
export async function signIn(name: string): Promise<void> {
  const player = playerRecord.read();
  if (player?.token && !player.isUnknown) return;
  const { id, token } = await call<{ id: string; token: string }>('POST', 'players', { name });
  playerRecord.write({ name: name.trim(), id, token, passed: null, opened: {}, ratings: {} });
}

/** Asks for the name that `signIn` takes, or says which is in use. */
export function NameField(): ReactNode {
  const player = useStore(playerRecord);
  if (useToken())
    return (
      <p className="text-sm text-muted">
        You are <bdi className="font-semibold text-ink">{player?.name}</bdi>.
      </p>
    );
  return (
    <>
      <label className="grid gap-1 text-sm font-semibold">
        Your name
        <input
          name="name"
          required
          dir="auto"
          autoComplete="username"
          className="field"
          defaultValue={player?.name}
        />
      </label>
      {player?.isUnknown && (
        <p className="text-sm text-muted">
          This server no longer knows your token, so you start as a new player.
        </p>
      )}
    </>
  );
}

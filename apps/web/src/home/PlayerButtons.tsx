import { t } from '@lingui/core/macro';
import { choosePlayer, listPlayers, playerHere, type LocalPlayer } from '@parlour/play/storage';
import { Button } from '@parlour/ui';
import { useEffect, useReducer, type ReactNode } from 'react';

export const nameOf = ({ name }: LocalPlayer): string => name || t`Player 1`;

/** By loading the page again, so that nothing of the last player's is left in memory. */
export function switchTo(player: LocalPlayer): void {
  choosePlayer(player);
  location.reload();
}

/** Follows the changes that other tabs make. */
export function usePlayers(): [players: LocalPlayer[], refresh: () => void] {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  return [listPlayers(), refresh];
}

/** Who is playing, and a way to switch. Nothing for someone who plays alone. */
export function PlayerButtons({ className = '' }: { className?: string }): ReactNode {
  const [players] = usePlayers();
  if (players.length < 2) return null;
  return (
    <div role="group" aria-labelledby="playing" className={`flex flex-wrap items-center gap-2 ${className}`}>
      <span id="playing" className="caption">{t`Who is playing`}</span>
      {players.map((player) => {
        const isHere = player.shelf === playerHere().shelf;
        return (
          <Button
            key={player.shelf}
            look={isHere ? 'primary' : 'plain'}
            icon={isHere ? 'check' : undefined}
            className="max-w-full"
            aria-pressed={isHere}
            onClick={() => (isHere ? choosePlayer(player) : switchTo(player))}
          >
            <bdi className="truncate">{nameOf(player)}</bdi>
          </Button>
        );
      })}
    </div>
  );
}

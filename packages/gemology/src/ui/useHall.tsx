import { lazyPart, useStore } from '@parlour/ui';
import { useState, type ReactNode } from 'react';
import type { Table } from '../ecs/history.ts';
import type { Design } from './hall/api.ts';
import { outbox } from './hall/records.ts';

const Visit = lazyPart(async () => ({ default: (await import('./hall/inGame.ts')).Visit }));

/** Loads the hall's code only for one of its designs, or for a player with something to send. `listed` is the hall's word on the design. */
export function useHall({ design, board }: Table): { listed?: Design; visit: ReactNode } {
  const [listed, setListed] = useState<Design>();
  const hasPost = useStore(outbox).some(({ isRefused }) => !isRefused);
  return {
    listed: listed?.id === design ? listed : undefined,
    visit: (design || hasPost) && <Visit designId={design} board={board} onListed={setListed} />,
  };
}

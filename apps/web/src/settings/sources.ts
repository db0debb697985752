import { upgradeAll } from '@parlour/play/backup';
import { packSource } from '@parlour/play/packs';
import { resultSource, type RecordSource } from '@parlour/play/storage';
import { settings } from '@parlour/ui';
import { catalogue } from '../catalogue.ts';

/** Everything that Parlour stores. */
export async function loadRecordSources(): Promise<RecordSource[]> {
  const games = await Promise.all(
    catalogue.map(async (game) => [resultSource(game.id), ...(await game.settings()).records]),
  );
  return [settings, packSource, ...games.flat()];
}

export const upgradeSaves = (): Promise<void> => loadRecordSources().then(upgradeAll);

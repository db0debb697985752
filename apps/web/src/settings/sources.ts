import { progressOf, upgradeAll, type RecordSource } from '@parlour/play/storage';
import { settings } from '@parlour/ui';
import { catalogue } from '../catalogue.ts';

/** Everything that Parlour stores. */
export async function loadRecordSources(): Promise<RecordSource[]> {
  const games = await Promise.all(
    catalogue.map(async (game) => [progressOf(game.id), ...(await game.records()).records]),
  );
  return [settings, ...games.flat()];
}

export async function hallToken(): Promise<string | undefined> {
  const records = (await loadRecordSources()).flatMap((source) => source.recordFor('gemology:player') ?? []);
  return (records[0]?.read() as { token?: string } | null | undefined)?.token;
}

export const upgradeSaves = (): Promise<void> => loadRecordSources().then(upgradeAll);

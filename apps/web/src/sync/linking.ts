// Linking this device to a player, and parting from one. The games here stay through all of it.
import { asCallError } from '@parlour/protocol';
import { become, deviceApi } from '@parlour/protocol/client';
import { isOwnedBy } from '@parlour/protocol/outbox';
import { outbox, playerRecord, postedDailies, syncRecord } from '@parlour/protocol/records';
import { linkOf } from './exchange.ts';
import { beginSyncing } from './schedule.ts';

/** Any other player here is kept, to go back to. Resolves once the first sync has been tried. */
export async function linkThisDevice(code: string): Promise<void> {
  const { isYou } = await deviceApi.ownerOf(code);
  // A second token would leave the first in the list of devices, as a way back that nobody holds.
  if (!isYou || !linkOf()) await become(await deviceApi.redeem(code), isYou);
  await beginSyncing();
  // The player may be in rooms, which hear of the dailies won here too.
  import('../room/deliver.ts').then(({ deliverAsMember }) => deliverAsMember()).catch(() => {});
}

/** The token is given up only if another device can bring the player back. Otherwise it is kept. */
export async function signOut(): Promise<void> {
  const isUnlinked = await deviceApi
    .list()
    .then((devices) => deviceApi.unlink(devices.find(({ isThis }) => isThis)?.id ?? ''))
    .then(
      () => true,
      (error: unknown) => {
        if (['last-device', 'unknown-token'].includes(asCallError(error).fact.code)) return false;
        throw error;
      },
    );
  await become(null, isUnlinked);
  syncRecord.clear();
}

export async function deletePlayer(): Promise<void> {
  const player = playerRecord.read();
  await deviceApi.deletePlayer();
  outbox.update((parcels) => parcels.filter((parcel) => !isOwnedBy(player, parcel)));
  await become(null, true);
  syncRecord.clear();
  postedDailies.clear();
}

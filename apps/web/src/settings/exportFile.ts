import { t } from '@lingui/core/macro';
import { localDay } from '@parlour/play';
import { exportBackup } from '@parlour/play/backup';
import { playerHere } from '@parlour/play/storage';
import { announce, downloadText } from '@parlour/ui';
import { loadRecordSources } from './sources.ts';

/** Downloads the things of the player here, with those that could not be stored. */
export async function exportFile(): Promise<void> {
  const fileName = ['parlour', playerHere().name, localDay(new Date())].filter(Boolean).join('-');
  downloadText(`${fileName}.json`, await exportBackup(await loadRecordSources()), 'application/json');
  announce(t`Exported.`);
}

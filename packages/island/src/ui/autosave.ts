import type { StoredRecord } from '@parlour/play/storage';
import type { World } from 'koota';
import { History } from '../ecs/history.ts';
import { GameClock, load, saveOf, setupSettlement, type Save } from '../ecs/index.ts';
import type { Content } from '../rules/index.ts';

const TICKS_BETWEEN_SAVES = 10;

/**
 * Loads the save, or else `content`, then writes after every edit, on pausing or leaving, and every few
 * ticks. It follows what another tab writes. Returns a function that stops it.
 */
export function autosave(world: World, record: StoredRecord<Save | null>, content: Content): () => void {
  let isUnsaved = false;

  function write(): void {
    if (isUnsaved) record.write(saveOf(world));
    isUnsaved = false;
  }

  function follow(): void {
    const save = record.read();
    if (save) load(world, save);
    isUnsaved = false;
  }

  // Deferred, so that a save never catches a tick or an undo half done, nor holds up its painting.
  function noteChange(isDue: boolean): void {
    isUnsaved = true;
    if (isDue) setTimeout(write);
  }

  setupSettlement(world, content);
  follow();
  const stops = [
    world.onChange(History, () => noteChange(true)),
    world.onChange(GameClock, () => {
      const { paused, tick } = world.get(GameClock)!;
      noteChange(paused || tick % TICKS_BETWEEN_SAVES === 0);
    }),
    record.subscribe((origin) => origin === 'another tab' && follow()),
  ];
  addEventListener('pagehide', write);
  return () => {
    write();
    for (const stop of stops) stop();
    removeEventListener('pagehide', write);
  };
}

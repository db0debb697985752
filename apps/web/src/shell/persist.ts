import { watchShelf } from '@parlour/play/shelf';
import { noteForNextPage } from '@parlour/play/storage';

/**
 * As soon as there is a game or a result, the player is a returning one, and the browser is asked to keep the site's
 * data. It is asked once only, as Firefox asks the player.
 */
export function persistOnceWorthIt(sitePath: string): void {
  const asked = `parlour ${sitePath} asked to persist`;
  const stop = watchShelf((key) => {
    if (!/:(puzzle|progress|dailies)\b/.test(key)) return;
    stop();
    noteForNextPage('returning', 'yes');
    try {
      if (!navigator.storage?.persist || localStorage.getItem(asked)) return;
      localStorage.setItem(asked, 'yes');
      navigator.storage.persist().catch(() => {});
    } catch {
      // Settings can still ask.
    }
  });
}

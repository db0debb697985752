import { watchShelf } from '@parlour/play/shelf';

/** Asks the browser to keep the site's data, as soon as there is a game or a result. Once only, as Firefox asks the player. */
export function persistOnceWorthIt(sitePath: string): void {
  const asked = `parlour ${sitePath} asked to persist`;
  const stop = watchShelf((key) => {
    if (!/:(puzzle|progress|dailies)\b/.test(key)) return;
    stop();
    try {
      if (!navigator.storage?.persist || localStorage.getItem(asked)) return;
      localStorage.setItem(asked, 'yes');
      navigator.storage.persist().catch(() => {});
    } catch {
      // Settings can still ask.
    }
  });
}

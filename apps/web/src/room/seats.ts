// Over plain http a browser has six connections to a site for all its tabs, and each stream holds one.
// So only the tabs that were used last may have a stream.

const SEATS = 3;

/** Without `at`, the tab has gone. */
interface Claim {
  tab: number;
  at?: number;
}

export interface Seat {
  isHeld(): boolean;
  leave(): void;
}

/** Takes a seat now, and again whenever the player turns to this tab. It is lost while three others came later. */
export function takeSeat(onChange: () => void): Seat {
  const tab = Math.random();
  const tabs = new BroadcastChannel('parlour:streams');
  const later = new Set<number>();
  const left = new AbortController();
  const isHeld = (): boolean => later.size < SEATS;
  let since = 0;

  function change(edit: () => void): void {
    const wasHeld = isHeld();
    edit();
    if (isHeld() !== wasHeld) onChange();
  }

  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none
  const post = (at?: number): void => tabs.postMessage({ tab, at } satisfies Claim);

  function claim(): void {
    // The fraction orders tabs that are restored in the same instant.
    post((since = Date.now() + tab));
    change(() => later.clear());
  }

  tabs.addEventListener('message', ({ data }: MessageEvent<Claim>) =>
    change(() => (data.at && data.at > since ? later.add(data.tab) : later.delete(data.tab))),
  );
  addEventListener('focus', claim, left);
  addEventListener('pageshow', claim, left);
  addEventListener('pagehide', () => post(), left);
  document.addEventListener('visibilitychange', () => document.hidden || claim(), left);
  claim();

  return {
    isHeld,
    leave() {
      if (left.signal.aborted) return;
      left.abort();
      post();
      tabs.close();
    },
  };
}

/** How long a hub may take to answer before it counts as gone. */
export const PATIENCE_MS = 8000;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** What `work` gives, or `'late'` once `ms` have passed. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | 'late'> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<'late'>((resolve) => {
    timer = setTimeout(resolve, ms, 'late');
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** Lets a driver wait for something that the hub has yet to report. */
export class Reports {
  readonly #waiting = new Set<() => void>();

  arrived(): void {
    for (const look of this.#waiting) look();
  }

  /** Whether `isSo` came true before `ms` passed or the wait was cut. */
  async until(isSo: () => boolean, ms: number, cut: AbortSignal): Promise<boolean> {
    let end: () => void;
    const ended = new Promise<void>((resolve) => (end = resolve));
    const look = (): void => void ((isSo() || cut.aborted) && end());
    this.#waiting.add(look);
    cut.addEventListener('abort', look);
    look();
    await within(ms, ended);
    this.#waiting.delete(look);
    cut.removeEventListener('abort', look);
    return isSo();
  }
}

/** Inside Home Assistant's ten, and three flashes however fast the player presses. */
const MOST_IN_A_SECOND = 6;
const GAP_MS = Math.ceil(1000 / MOST_IN_A_SECOND);

/**
 * Runs a command, and returns when the next may go. That is reckoned from the hub's replies, since a
 * command may have taken effect at any time until then.
 */
export function createPacer(): (command: () => Promise<void>) => Promise<void> {
  let replies: number[] = [];
  return async (command) => {
    const sent = performance.now();
    await command();
    const now = performance.now();
    replies = [...replies, now].slice(-MOST_IN_A_SECOND);
    const afterGap = (now - sent > GAP_MS ? now : sent) + GAP_MS;
    const afterSecond = replies.length < MOST_IN_A_SECOND ? 0 : replies[0] + 1001;
    await pause(Math.max(afterGap, afterSecond) - now);
  };
}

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

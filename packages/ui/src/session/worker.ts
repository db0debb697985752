import type { Remote } from 'comlink';

/** Work that may call on a game's worker. The worker starts only if it does. */
export type Job<Api, Value> = (solver: Remote<Api>) => Value | Promise<Value>;

interface WorkerClient<Api> {
  solver: Remote<Api>;
  /** Waits for work that uses the solver. Resolves to undefined if `stop` comes first. */
  watch<Value>(work: Promise<Value>): Promise<Value | undefined>;
  /** Starts the worker ahead of its first job. */
  warm(): void;
  stop(): void;
}

export function createWorkerClient<Api>(spawn?: () => Worker): WorkerClient<Api> {
  let running: { worker: Worker; remote: Promise<{ api: Remote<Api> }> } | undefined;
  const waiting = new Set<{ resolve(value: undefined): void; reject(error: Error): void }>();

  function stop(error?: Error): void {
    running?.worker.terminate();
    running = undefined;
    for (const { resolve, reject } of waiting) {
      if (error) reject(error);
      else resolve(undefined);
    }
    waiting.clear();
  }

  function start(): { worker: Worker; remote: Promise<{ api: Remote<Api> }> } {
    if (!spawn) throw new Error('This game has no solver.');
    const worker = spawn();
    worker.addEventListener('error', () => stop(new Error('The solver could not be loaded.')));
    // Fetched beside the worker's own script, so it adds no wait.
    return { worker, remote: import('comlink').then(({ wrap }) => ({ api: wrap<Api>(worker) })) };
  }

  const caller =
    (name: string | symbol) =>
    async (...values: unknown[]) => {
      const { api } = await (running ??= start()).remote;
      return Reflect.apply(Reflect.get(api, name) as () => unknown, undefined, values);
    };

  return {
    solver: new Proxy({}, { get: (_, name) => caller(name) }) as Remote<Api>,
    watch: (work) =>
      new Promise((resolve, reject) => {
        const waiter = { resolve, reject };
        waiting.add(waiter);
        work.then(resolve, reject).finally(() => waiting.delete(waiter));
      }),
    warm: () => void (running ??= start()).remote.catch(() => {}),
    stop: () => stop(),
  };
}

import { wrap, type Remote } from 'comlink';

/** Work that may call on a game's worker. The worker starts only if it does. */
export type Job<Api, Value> = (solver: Remote<Api>) => Value | Promise<Value>;

interface WorkerClient<Api> {
  solver: Remote<Api>;
  /** Waits for work that uses the solver. Resolves to undefined if `stop` comes first. */
  watch<Value>(work: Promise<Value>): Promise<Value | undefined>;
  stop(): void;
}

export function createWorkerClient<Api>(spawn?: () => Worker): WorkerClient<Api> {
  let running: { worker: Worker; remote: Remote<Api> } | undefined;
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

  function start(): { worker: Worker; remote: Remote<Api> } {
    if (!spawn) throw new Error('This game has no solver.');
    const worker = spawn();
    worker.addEventListener('error', () => stop(new Error('The solver could not be loaded.')));
    return { worker, remote: wrap<Api>(worker) };
  }

  return {
    solver: new Proxy(
      {},
      { get: (_, name) => Reflect.get((running ??= start()).remote, name) },
    ) as Remote<Api>,
    watch: (work) =>
      new Promise((resolve, reject) => {
        const caller = { resolve, reject };
        waiting.add(caller);
        work.then(resolve, reject).finally(() => waiting.delete(caller));
      }),
    stop: () => stop(),
  };
}

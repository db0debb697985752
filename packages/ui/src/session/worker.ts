import { InputError, type Fact } from '@parlour/play';
import type { Remote } from 'comlink';

/** Work that may call on a game's worker. The worker starts only if it does. */
export type Job<Api, Value> = (solver: Remote<Api>) => Value | Promise<Value>;

interface WorkerClient<Api> {
  solver: Remote<Api>;
  /** Waits for work that uses the solver. Resolves to undefined if `stop` comes first. */
  watch<Value>(work: Promise<Value>): Promise<Value | undefined>;

  stop(): void;
}

export function createWorkerClient<Api>(source: (() => Worker) | Api): WorkerClient<Api> {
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
    const worker = (source as () => Worker)();
    worker.addEventListener('error', () => stop(new Error('The solver could not be loaded.')));
    // Fetched beside the worker's own script, so it adds no wait.
    return { worker, remote: import('comlink').then(({ wrap }) => ({ api: wrap<Api>(worker) })) };
  }

  const caller =
    (name: string | symbol) =>
    async (...values: unknown[]) => {
      const { api } = await (running ??= start()).remote;
      const answer: Promise<unknown> = Reflect.apply(
        Reflect.get(api, name) as () => never,
        undefined,
        values,
      );
      // What `serve` throws in place of an error is a fault's fact.
      return answer.catch((cause: Error | Fact) =>
        Promise.reject(cause instanceof Error ? cause : new InputError(cause)),
      );
    };

  return {
    solver: (typeof source === 'function'
      ? new Proxy({}, { get: (_, name) => caller(name) })
      : source) as Remote<Api>,
    watch: (work) =>
      new Promise((resolve, reject) => {
        const waiter = { resolve, reject };
        waiting.add(waiter);
        work.then(resolve, reject).finally(() => waiting.delete(waiter));
      }),

    stop: () => stop(),
  };
}

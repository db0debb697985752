import type { Remote } from 'comlink';

export type Job<Api, Value> = (api: Remote<Api>) => Promise<Value>;

interface WorkerClient<Api> {
  /** Runs a job in the worker, starting it if need be. Resolves to undefined if `stop` comes first. */
  call<Value>(job: Job<Api, Value>): Promise<Value | undefined>;
  stop(): void;
}

export function createWorkerClient<Api>(spawn: () => Worker): WorkerClient<Api> {
  let worker: Worker | undefined;
  let remote: Remote<Api> | undefined;
  const waiting = new Set<{ resolve(value: undefined): void; reject(error: Error): void }>();

  function stop(error?: Error): void {
    worker?.terminate();
    worker = remote = undefined;
    for (const { resolve, reject } of waiting) {
      if (error) reject(error);
      else resolve(undefined);
    }
    waiting.clear();
  }

  function start(): Worker {
    const started = spawn();
    started.addEventListener('error', () => stop(new Error('The solver could not be loaded.')));
    return started;
  }

  return {
    call: (job) =>
      new Promise((resolve, reject) => {
        const caller = { resolve, reject };
        const endpoint = (worker ??= start());
        waiting.add(caller);
        import('comlink')
          .then(({ wrap }) => (waiting.has(caller) ? job((remote ??= wrap<Api>(endpoint))) : undefined))
          .then(resolve, reject)
          .finally(() => waiting.delete(caller));
      }),
    stop: () => stop(),
  };
}

/** Runs one job in a worker of its own. */
export async function callWorkerOnce<Api, Value>(spawn: () => Worker, job: Job<Api, Value>): Promise<Value> {
  const client = createWorkerClient<Api>(spawn);
  try {
    return (await client.call(job)) as Value;
  } finally {
    client.stop();
  }
}

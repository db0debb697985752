import { isInputError } from '@parlour/play';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { Button } from '../primitives/Button.tsx';
import { createWorkerClient, type Job } from './worker.ts';

const SLOW_MS = 400;

export interface WorkerTask<Api> {
  /**
   * Runs a job, replacing any that is running. Resolves to undefined if it is replaced, cancelled or
   * fails; a failure has then been announced. `label` is shown if it takes long: "Thinking".
   */
  run<Value>(label: string, job: Job<Api, Value>): Promise<Value | undefined>;
  /** Drops the running job, if there is one, without a word. */
  cancel(): void;
  /** A progress bar with a Cancel button while a job is slow, else null. */
  progress: ReactNode;
}

/** A worker that starts on first use and ends with the view. `spawn` must be a module-level function. */
export function useWorker<Api>(spawn: () => Worker): WorkerTask<Api> {
  const client = useMemo(() => createWorkerClient<Api>(spawn), [spawn]);
  const currentJob = useRef<symbol>(null);
  const [slowLabel, setSlowLabel] = useState<string>();

  useEffect(() => client.stop, [client]);

  const cancel = useCallback(() => {
    if (currentJob.current) client.stop();
  }, [client]);

  const run = useCallback(
    async <Value,>(label: string, job: Job<Api, Value>) => {
      cancel();
      const thisJob = Symbol(label);
      currentJob.current = thisJob;
      const timer = setTimeout(() => {
        setSlowLabel(label);
        announce(`${label}…`, { spokenOnly: true });
      }, SLOW_MS);
      const value = await client.call(job).catch((error: unknown) => {
        announceRefusal(
          isInputError(error) ? error.message : 'That could not be worked out. Please try again.',
        );
        return undefined;
      });
      clearTimeout(timer);
      if (currentJob.current === thisJob) {
        currentJob.current = null;
        setSlowLabel(undefined);
      }
      return value;
    },
    [client, cancel],
  );

  function cancelAloud(): void {
    cancel();
    announce('Cancelled.');
  }

  const progress = slowLabel ? (
    <div className="col-span-full flex items-center gap-3 text-sm">
      <label className="grid flex-1">
        {slowLabel}…
        <progress className="w-full accent-accent" />
      </label>
      <Button onClick={cancelAloud}>Cancel</Button>
    </div>
  ) : null;
  return { run, cancel, progress };
}

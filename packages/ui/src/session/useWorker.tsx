import { isInputError } from '@parlour/play';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { Button } from '../primitives/Button.tsx';
import { createWorkerClient, type Job } from './worker.ts';

const SLOW_MS = 400;

export interface WorkerTask<Api> {
  /**
   * Runs a job, replacing any that is running, and hands its answer to `then`: at once if it needed no
   * worker, and never if it is replaced, cancelled or fails. A failure goes to `fail`, or is announced.
   * `label` is shown if it takes long: "Thinking".
   */
  run<Value>(
    label: string,
    job: Job<Api, Value>,
    then: (answer: Value) => void | Promise<void>,
    fail?: (error: unknown) => void,
  ): void | Promise<void>;
  /** Drops the running job, if there is one, without a word. */
  cancel(): void;
  /** Starts the worker ahead of its first job. */
  warm(): void;
  /** A progress bar with a Cancel button while a job is slow, else null. */
  progress: ReactNode;
}

function announceFailure(error: unknown): void {
  announceRefusal(isInputError(error) ? error.message : 'That could not be worked out. Please try again.');
}

/** A worker that starts on first use and ends with the view. `spawn` must be a module-level function. */
export function useWorker<Api>(spawn?: () => Worker): WorkerTask<Api> {
  const client = useMemo(() => createWorkerClient<Api>(spawn), [spawn]);
  const currentJob = useRef<Promise<unknown>>(null);
  const [slowLabel, setSlowLabel] = useState<string>();

  useEffect(() => client.stop, [client]);

  const cancel = useCallback(() => {
    if (currentJob.current) client.stop();
  }, [client]);

  const run = useCallback<WorkerTask<Api>['run']>(
    (label, job, then, fail = announceFailure) => {
      cancel();
      let work;
      try {
        work = job(client.solver);
      } catch (error) {
        return fail(error);
      }
      if (!(work instanceof Promise)) return then(work);
      const answered = client.watch(work.then((answer) => ({ answer })));
      currentJob.current = answered;
      const timer = setTimeout(() => {
        setSlowLabel(label);
        announce(`${label}…`, { spokenOnly: true });
      }, SLOW_MS);
      return answered
        .finally(() => {
          clearTimeout(timer);
          if (currentJob.current !== answered) return;
          currentJob.current = null;
          setSlowLabel(undefined);
        })
        .then((found) => found && then(found.answer), fail);
    },
    [client, cancel],
  );

  function cancelAloud(): void {
    cancel();
    announce('Cancelled.');
  }

  const progress = slowLabel ? (
    <div className="game-progress">
      <label className="grid flex-1">
        {`${slowLabel}…`}
        <progress className="w-full accent-accent" />
      </label>
      <Button onClick={cancelAloud}>Cancel</Button>
    </div>
  ) : null;
  return { run, cancel, warm: client.warm, progress };
}

import { t } from '@lingui/core/macro';
import { causeOf, type Explain } from '@parlour/play/words';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { Button } from '../primitives/controls.tsx';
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

  /** A progress bar with a Cancel button while a job is slow, else null. */
  progress: ReactNode;
}

/** A worker that starts on first use and ends with the view. Both arguments are module-level. */
export function useWorker<Api>(source: (() => Worker) | Api, explain: Explain): WorkerTask<Api> {
  const client = useMemo(() => createWorkerClient<Api>(source), [source]);
  const currentJob = useRef<Promise<unknown>>(null);
  const [slowLabel, setSlowLabel] = useState<string>();

  useEffect(() => client.stop, [client]);

  const cancel = useCallback(() => {
    if (currentJob.current) client.stop();
  }, [client]);

  const run = useCallback<WorkerTask<Api>['run']>(
    (
      label,
      job,
      then,
      fail = (error) =>
        announceRefusal(causeOf(error, explain) ?? t`That could not be worked out. Please try again.`),
    ) => {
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
    [client, cancel, explain],
  );

  function cancelAloud(): void {
    cancel();
    announce(t`Cancelled.`);
  }

  const progress = slowLabel ? (
    <div className="game-progress">
      <label className="grid flex-1">
        {`${slowLabel}…`}
        <progress className="w-full accent-accent" />
      </label>
      <Button onClick={cancelAloud}>{t`Cancel`}</Button>
    </div>
  ) : null;
  return { run, cancel, progress };
}

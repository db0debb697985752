import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { Alert } from './primitives/controls.tsx';

export interface Task {
  run(work: () => Promise<unknown>): void;
  /** A form's `onSubmit`. What was typed stays if the work fails. */
  submit(
    work: (field: (name: string) => string) => Promise<unknown>,
  ): (event: SubmitEvent<HTMLFormElement>) => void;
  /** Shows why something done outside `run` failed. */
  fail(error: unknown): void;
  /** The cause of the last failure. */
  alert: ReactNode;
}

/** Runs requests one at a time, so that a second press repeats nothing. */
export function useTask(describe: (error: unknown) => string): Task {
  const [problem, setProblem] = useState<string>();
  const isBusy = useRef(false);

  const fail = (error: unknown): void => setProblem(describe(error));

  function run(work: () => Promise<unknown>): void {
    if (isBusy.current) return;
    isBusy.current = true;
    setProblem(undefined);
    void work()
      .catch(fail)
      .finally(() => (isBusy.current = false));
  }

  return {
    run,
    fail,
    submit: (work) => (event) => {
      event.preventDefault();
      const fields = new FormData(event.currentTarget);
      run(() => work((name) => String(fields.get(name) ?? '')));
    },
    alert: problem && <Alert>{problem}</Alert>,
  };
}

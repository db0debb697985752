import { useRef, useState, type SubmitEvent } from 'react';
import { asHallError } from './api.ts';
import { describeTrouble } from './words.ts';

interface Submission {
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
  problem?: string;
}

/** Runs a form's request, one at a time, and keeps the cause when it fails. What was typed stays. */
export function useSubmit(request: (field: (name: string) => string) => Promise<void>): Submission {
  const [problem, setProblem] = useState<string>();
  const isBusy = useRef(false);
  return {
    problem,
    onSubmit(event) {
      event.preventDefault();
      if (isBusy.current) return;
      isBusy.current = true;
      setProblem(undefined);
      const fields = new FormData(event.currentTarget);
      void request((name) => String(fields.get(name) ?? ''))
        .catch((error: unknown) => setProblem(describeTrouble(asHallError(error).trouble)))
        .finally(() => (isBusy.current = false));
    },
  };
}

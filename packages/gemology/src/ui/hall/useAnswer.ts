import { announce } from '@parlour/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { UNAVAILABLE } from './api.ts';
import { focusHeading } from './focus.ts';

interface Answer<Value> {
  /** Undefined until the hall has answered. */
  value?: Value;
  hasFailed?: boolean;
  askAgain(): void;
}

/** Asks the hall on mount, and again when the network comes back after a failure. */
export function useAnswer<Value>(ask: () => Promise<Value>): Answer<Value> {
  const [outcome, setOutcome] = useState<Omit<Answer<Value>, 'askAgain'>>({});

  function askAgain(): void {
    ask().then(
      (value) => {
        setOutcome({ value });
        // The "Try again" button is about to go, and focus must not go with it.
        if (outcome.hasFailed) focusHeading();
      },
      () => {
        setOutcome(({ value }) => ({ value, hasFailed: !value }));
        announce(outcome.hasFailed ? 'The hall is still unavailable.' : UNAVAILABLE, {
          spokenOnly: !outcome.hasFailed,
        });
      },
    );
  }

  const askIfUnanswered = useEffectEvent(() => outcome.value || askAgain());
  useEffect(() => {
    const listener = (): void => void askIfUnanswered();
    listener();
    addEventListener('online', listener);
    return () => removeEventListener('online', listener);
  }, []);

  return { ...outcome, askAgain };
}

import { t } from '@lingui/core/macro';
import { announce, useStore } from '@parlour/ui';
import { useEffect, useEffectEvent, useState } from 'react';
import { edition } from '../post/catchUp.ts';
import { UNAVAILABLE } from '../words.ts';

/** Where focus goes when the control that had it leaves the page. */
export function focusHeading(): void {
  document.querySelector('h1')?.focus();
}

interface Answer<Value> {
  /** Undefined until the hall has answered. */
  value?: Value;
  hasFailed?: boolean;
}

/** Asks the hall on mount, and again after each `catchUp`. The last answer stays on show until the next has come. */
export function useAnswer<Value>(
  ask: (last?: Value) => Promise<Value>,
): Answer<Value> & { show(value: Value): void } {
  const [answer, setAnswer] = useState<Answer<Value>>({});
  const wanted = useStore(edition);
  const askAgain = useEffectEvent(() => ask(answer.value));

  const settle = useEffectEvent((value?: Value) => {
    if (value !== undefined) {
      setAnswer({ value });
      // The "Try again" button is about to go, and focus must not go with it.
      if (answer.hasFailed) focusHeading();
    } else if (answer.value === undefined) {
      setAnswer({ hasFailed: true });
      announce(answer.hasFailed ? t`The hall is still unavailable.` : UNAVAILABLE, {
        spokenOnly: !answer.hasFailed,
      });
    }
  });

  useEffect(() => {
    let isLatest = true;
    askAgain().then(
      (value) => isLatest && settle(value),
      () => isLatest && settle(),
    );
    return () => void (isLatest = false);
  }, [wanted]);

  return { ...answer, show: (value) => setAnswer({ value }) };
}

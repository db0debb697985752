import { t } from '@lingui/core/macro';
import { announce, Button } from '@parlour/ui';
import { useEffect, useRef, type ReactElement } from 'react';

/** A press while the sheets are being made, as the press that leaves a changed field is, prints them once they are. */
export function PrintButton({ isReady, problem }: { isReady: boolean; problem?: string }): ReactElement {
  const isWanted = useRef(false);
  useEffect(() => {
    if (!isWanted.current || !(isReady || problem)) return;
    isWanted.current = false;
    if (!problem) print();
  }, [isReady, problem]);

  function press(): void {
    if (problem) return announce(problem);
    if (isReady) return print();
    isWanted.current = true;
    announce(t`Printing starts once the puzzles are ready.`);
  }

  return (
    <Button look="primary" aria-disabled={Boolean(problem)} onClick={press}>
      {t`Print`}
    </Button>
  );
}

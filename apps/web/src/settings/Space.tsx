import { plural, t } from '@lingui/core/macro';
import { clearFinished, measureStorage } from '@parlour/play/storage';
import { announce, Button, Dialog } from '@parlour/ui';
import { useState, type ReactElement } from 'react';

/** What browsers let a site keep in localStorage, in characters. */
const ALLOWED = 5_000_000;

const amount = (characters: number): string =>
  characters < 1e6 ? t`${Math.ceil(characters / 1000)} kB` : t`${(characters / 1e6).toFixed(1)} MB`;

/** How much of the browser's storage is used, and the way to free some. */
export function Space(): ReactElement {
  const [{ used, finished, usedByFinished }, setSpace] = useState(measureStorage);
  const [isAsking, setAsking] = useState(false);
  const games = plural(finished, { one: '# finished game', other: '# finished games' });

  function clear(): void {
    clearFinished();
    setSpace(measureStorage());
    setAsking(false);
    announce(t`Cleared ${games}. Your results are kept.`);
  }

  return (
    <>
      <h3 className="font-display text-lg">{t`Space`}</h3>
      <label className="grid gap-1 text-sm">
        {t`Space used: ${amount(used)} of about ${amount(ALLOWED)}`}
        <progress className="h-2 w-full accent-accent" value={used} max={ALLOWED} />
      </label>
      <p className="text-sm text-muted">
        {t`When room is short, the moves of the oldest finished games give way. Results and unfinished games never do.`}
      </p>
      <Button
        className="justify-self-start"
        onClick={() => (finished > 0 ? setAsking(true) : announce(t`There are no finished games to clear.`))}
      >
        {t`Clear finished games`}
      </Button>
      {isAsking && (
        <Dialog
          small
          title={t`Clear finished games?`}
          describedBy="clearing"
          onClose={() => setAsking(false)}
        >
          <p id="clearing">{t`This frees ${amount(usedByFinished)}: the moves of ${games}. Results, streaks and unfinished games stay.`}</p>
          <div className="mt-4 flex flex-wrap gap-2">
            <Button look="primary" onClick={clear}>
              {t`Clear them`}
            </Button>
            <Button data-autofocus onClick={() => setAsking(false)}>
              {t`Keep them`}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

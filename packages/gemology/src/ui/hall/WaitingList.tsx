import { announce, Button, useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { TablePicture } from '../TablePicture.tsx';
import { focusHeading } from './focus.ts';
import { discard, tryAgain } from './outbox.ts';
import { outbox, type Letter } from './records.ts';

function nameOf(letter: Letter): string {
  if (letter.type === 'publish') return `Opening “${letter.title}”`;
  if (letter.type === 'judge') return `Giving design ${letter.designId} a rating of ${letter.rating}`;
  return `Closing design ${letter.designId}`;
}

async function retry(): Promise<void> {
  await tryAgain();
  const problem = outbox.read().find((parcel) => parcel.problem)?.problem;
  announce(problem ?? 'Everything has reached the hall.');
  if (!outbox.read().some(({ isRefused }) => !isRefused)) focusHeading();
}

function drop(subject: string): void {
  discard(subject);
  announce('Discarded.');
  focusHeading();
}

/** What has yet to reach the hall, and what it refused. */
export function WaitingList(): ReactElement | null {
  const parcels = useStore(outbox);
  if (parcels.length === 0) return null;
  return (
    <section className="card grid gap-2 border-2 border-brass p-4">
      <h2 className="font-display text-xl">Waiting to be sent</h2>
      <ul className="grid gap-2">
        {parcels.map(({ subject, letter, problem, isRefused }) => (
          <li key={subject} className="flex items-center gap-3 text-sm">
            {letter.type !== 'close' && (
              <div className="h-12 w-18 flex-none overflow-hidden rounded-lg">
                <TablePicture board={letter.board} />
              </div>
            )}
            <p className="min-w-0 flex-1 wrap-anywhere">
              <b className="block">{nameOf(letter)}</b>
              <span className={isRefused ? 'text-bad' : 'text-muted'}>
                {isRefused ? `Refused. ${problem}` : (problem ?? 'Sending…')}
              </span>
            </p>
            <Button aria-label={`Discard: ${nameOf(letter)}`} onClick={() => drop(subject)}>
              Discard
            </Button>
          </li>
        ))}
      </ul>
      {parcels.some(({ isRefused }) => !isRefused) && (
        <Button look="primary" className="justify-self-start" onClick={() => void retry()}>
          Send now
        </Button>
      )}
    </section>
  );
}

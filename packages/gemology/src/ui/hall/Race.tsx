import { plural } from '@lingui/core/macro';
import { useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { TablePicture } from '../TablePicture.tsx';
import { addressOfDesign } from './addresses.ts';
import type { Runner } from './api.ts';
import { Badge } from './Badge.tsx';
import { playerRecord } from './playerRecord.ts';
import { tallyOf } from './words.ts';

const JUDGES_NEEDED = 3;

function prospectOf({ passing, qualified, judgments }: Runner): string {
  if (passing) return 'On course to pass';
  if (qualified) return 'Qualified';
  return judgments < JUDGES_NEEDED
    ? `Needs ${plural(JUDGES_NEEDED - judgments, 'more judge')}`
    : 'Needs a positive score';
}

export function Race({ runners }: { runners: Runner[] }): ReactElement {
  const playerId = useStore(playerRecord)?.id;
  const highest = Math.max(1, ...runners.map(({ score }) => score));
  return (
    <ol className="grid gap-2">
      {runners.map((runner, index) => (
        <li key={runner.designerId} className="card hall-runner" data-passing={runner.passing || undefined}>
          <span className="text-center font-display text-xl tabular-nums">{index + 1}</span>
          <div className="aspect-3/2 overflow-hidden rounded-lg">
            <TablePicture board={runner.board} />
          </div>
          <div className="grid gap-1 text-sm wrap-anywhere">
            <p>
              <bdi className="font-display text-lg/tight">{runner.designer}</bdi>
              {runner.designerId === playerId && ' (you)'} with{' '}
              <Link href={addressOfDesign(runner.designId, runner)} className="link">
                <bdi>{runner.title}</bdi>
              </Link>
            </p>
            <div className="hall-bar">
              <div style={{ width: `${(100 * Math.max(0, runner.score)) / highest}%` }} />
            </div>
            <div className="flex flex-wrap justify-between gap-x-3">
              <p className="font-semibold">{tallyOf(runner)}</p>
              <p className={runner.passing ? 'font-semibold text-brass' : 'text-muted'}>
                {runner.passing && <Badge />} {prospectOf(runner)}
              </p>
            </div>
          </div>
        </li>
      ))}
    </ol>
  );
}

import { t } from '@lingui/core/macro';
import { Icon } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { describeKind, type Reading } from './puzzles.ts';

interface TileProps {
  name: string;
  at: number;
  href: string;
  reading: Reading;
  /** How the player stands on it, in words. */
  standing?: string;
  isBegun?: boolean;
  isSolved?: boolean;
  isPerfect?: boolean;
}

/** One of a pack's puzzles, in its list. */
export function Tile({
  name,
  at,
  href,
  reading,
  standing,
  isBegun,
  isSolved,
  isPerfect,
}: TileProps): ReactElement {
  const { open } = reading;
  return (
    <li>
      <Link
        href={href}
        className="card flex h-full items-center gap-3 p-2.5 hover:border-edge hover:shadow-lg"
      >
        <span className="still-picture size-[88px] sm:size-26" aria-hidden="true">
          {open && <open.paper.Picture setup={open.setup} />}
        </span>
        <span className="grid min-w-0 flex-1 gap-1">
          <span className="flex items-center gap-2">
            <span
              className="level-number"
              data-solved={isSolved || undefined}
              data-begun={isBegun || undefined}
            >
              {at + 1}
            </span>{' '}
            <bdi className="min-w-0 flex-1 leading-tight font-semibold wrap-anywhere">{name}</bdi>{' '}
            {isSolved && (
              <span className="text-brass">
                <Icon name={isPerfect ? 'star' : 'check'} />
              </span>
            )}
          </span>
          <span className="min-h-4 text-xs text-muted">{open && describeKind(open)}</span>{' '}
          <span className={`min-h-4 text-xs font-semibold ${reading.problem ? 'text-bad' : 'text-accent'}`}>
            {standing}
            {isPerfect && <span className="sr-only">{t`, perfect`}</span>}
          </span>
        </span>
      </Link>
    </li>
  );
}

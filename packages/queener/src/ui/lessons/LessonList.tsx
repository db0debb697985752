import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { DEDUCTIONS, type DeductionKind } from '../../rules/coach/advice.ts';
import { LESSONS } from './words.ts';

export function LessonList({ current, close }: { current: DeductionKind; close(): void }): ReactElement {
  return (
    <ol className="grid gap-2 sm:grid-cols-2">
      {DEDUCTIONS.map((kind, at) => (
        <li key={kind} className="grid">
          <Link
            href={`/queener/lessons?lesson=${kind}`}
            className="level"
            aria-current={kind === current || undefined}
            data-current={kind === current || undefined}
            data-autofocus={kind === current || undefined}
            onClick={close}
          >
            <span className="level-number">{at + 1}</span>{' '}
            <span className="min-w-0 flex-1">
              <span className="block font-semibold">{LESSONS[kind].name}</span>{' '}
              <span className="block text-xs text-muted">{LESSONS[kind].tip}</span>
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

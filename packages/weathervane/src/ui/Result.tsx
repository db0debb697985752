import { ResultBanner, type Session } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Score } from '../ecs/traits.ts';
import type { Level } from '../rules/level.ts';
import { winLineFor } from '../rules/words.ts';
import type { Solver } from './solver.worker.ts';

export function Result({ session }: { session: Session<Level, Solver> }): ReactNode {
  const score = useTrait(useWorld(), Score);
  if (!score?.won) return null;
  const { moves, perfect, hinted } = score;
  const { par, solution, unproved } = session.setup;
  return (
    <ResultBanner
      session={session}
      title={hinted ? 'Solved, with a hint' : perfect ? 'A perfect game' : 'Solved'}
    >
      <p>{winLineFor(moves, par)}</p>
      {!unproved && !perfect && <p className="text-muted">{`It can be done in ${solution.length}.`}</p>}
    </ResultBanner>
  );
}

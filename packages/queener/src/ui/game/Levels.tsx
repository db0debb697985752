import { EndlessForm, LevelList } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { LEVELS } from '../../content/levels.ts';
import {
  MAX_GENERATED_SIZE,
  MIN_GENERATED_SIZE,
  offeredDifficulties,
} from '../../rules/generator/offered.ts';
import type { Setup, SolvedBoard } from '../../rules/play/game.ts';
import { BoardList } from '../library/BoardList.tsx';
import { sizeOf, sizesFrom } from '../library/sizes.ts';
import type { SolverJob } from '../spawnSolver.ts';
import type { Play } from './usePlay.ts';

const SIZES = sizesFrom(MIN_GENERATED_SIZE, MAX_GENERATED_SIZE);

const listed = LEVELS.map(({ id, name, board, difficulty }) => ({
  id,
  name,
  detail: `${sizeOf(board)}, ${difficulty}`,
}));

interface LevelsProps {
  setup: Setup;
  play: Play;
  close(): void;
}

export default function Levels({ setup, play, close }: LevelsProps): ReactElement {
  function beginFrom(job: SolverJob<SolvedBoard>): void {
    close();
    play.beginFrom(job);
  }

  return (
    <>
      <EndlessForm
        game="queener"
        sizeLabel="Size"
        sizes={SIZES}
        difficultiesFor={offeredDifficulties}
        initial={{ size: 8, difficulty: 'medium' }}
        onLeave={close}
        onGenerate={(request) => beginFrom((solver) => solver.endless(request))}
      />
      <p className="mb-4">
        <Link href={`/queener/editor?board=${setup.board}`} className="link">
          Open the current board in the editor
        </Link>
      </p>
      <BoardList finishedOnly onPick={({ name, board }) => beginFrom((solver) => solver.open(board, name))} />
      <LevelList
        game="queener"
        levels={listed}
        currentId={setup.id}
        onPick={(index) => beginFrom((solver) => solver.open(LEVELS[index].board))}
      />
    </>
  );
}

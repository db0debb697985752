import { Button, EndlessForm, Icon, LevelList } from '@parlour/ui';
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
  openImport(): void;
}

export default function Levels({ setup, play, close, openImport }: LevelsProps): ReactElement {
  function beginFrom(job: SolverJob<SolvedBoard>): void {
    close();
    play.beginFrom(job);
  }

  function importInstead(): void {
    close();
    openImport();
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
      <div className="mb-4 flex flex-wrap gap-2">
        <Button onClick={importInstead}>Import a board</Button>
        <Link href="/queener/editor" className="button button-plain">
          <Icon name="edit" />
          Editor
        </Link>
        <Link href={`/queener/editor?board=${setup.board}`} className="button button-plain">
          Edit this board
        </Link>
      </div>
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

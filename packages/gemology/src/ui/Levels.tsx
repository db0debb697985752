import { plural } from '@parlour/play';
import { EndlessForm, LevelList } from '@parlour/ui';
import type { ReactElement } from 'react';
import { TABLES } from '../content/index.ts';
import { DIFFICULTIES, gemsOf, KINDS, parseBoard } from '../rules/index.ts';
import type { Play } from './usePlay.ts';

const SIZES = [9, 12, 15, 18, 24, 30, 36, 48, 64, 100, 144];

const listed = TABLES.map(({ id, name, board, swaps }) => ({
  id,
  name,
  detail: `${gemsOf(parseBoard(board)).length} gems, ${plural(swaps, 'swap')}`,
}));

interface LevelsProps {
  currentId?: string;
  play: Play;
  close(): void;
}

export default function Levels({ currentId, play, close }: LevelsProps): ReactElement {
  return (
    <>
      {/* It also has every drawing ready before a large table needs them all at once. */}
      <div className="mb-3 flex justify-center gap-2" aria-hidden="true">
        {KINDS.map((kind) => (
          <span key={kind} className="gem size-8" data-kind={kind} />
        ))}
      </div>
      <EndlessForm
        game="gemology"
        sizeLabel="Gems"
        sizes={SIZES}
        difficultiesFor={() => DIFFICULTIES}
        initial={{ size: 24, difficulty: 'medium' }}
        onLeave={close}
        onGenerate={({ size, difficulty, seed }) => {
          close();
          void play.generate({ gems: size, difficulty, seed });
        }}
      />
      <LevelList
        game="gemology"
        levels={listed}
        currentId={currentId}
        onPick={(index) => {
          close();
          play.begin(TABLES[index]);
        }}
      />
    </>
  );
}

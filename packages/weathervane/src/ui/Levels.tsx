import { EndlessForm, LevelList } from '@parlour/ui';
import type { ReactElement } from 'react';
import { levels } from '../content/levels.ts';
import { DIFFICULTIES } from '../rules/generate.ts';
import type { Play } from './usePlay.ts';

const SIZES = [3, 4, 5, 6, 8, 10, 12, 16, 20, 24];

const listed = levels.map(({ id, name, start, par }) => ({
  id,
  name,
  detail: `${start.length} vanes, par ${par}`,
}));

export default function Levels({
  currentId,
  play,
  close,
}: {
  currentId?: string;
  play: Play;
  close(): void;
}): ReactElement {
  return (
    <>
      <EndlessForm
        game="weathervane"
        sizeLabel="Vanes"
        sizes={SIZES}
        difficultiesFor={() => DIFFICULTIES}
        initial={{ size: 6, difficulty: 'medium' }}
        onLeave={close}
        onGenerate={(request) => {
          close();
          void play.generate(request);
        }}
      />
      <LevelList
        game="weathervane"
        levels={listed}
        currentId={currentId}
        onPick={(index) => {
          close();
          play.begin(levels[index]);
        }}
      />
    </>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { EndlessForm } from './EndlessForm.tsx';
import { LevelList } from './LevelList.tsx';
import { Unfinished } from './Unfinished.tsx';
import type { Session } from './useSession.ts';

interface LevelsSheetProps<Setup, Api> {
  session: Session<Setup, Api>;
  close(): void;
  children?: ReactNode;
}

export default function LevelsSheet<Setup, Api>({
  session,
  close,
  children,
}: LevelsSheetProps<Setup, Api>): ReactElement {
  const { endless, daily, saves } = session.game;
  const { levels } = session;
  return (
    <>
      {endless && (
        <EndlessForm
          game={saves.game}
          endless={endless}
          hasDaily={daily !== undefined}
          onLeave={close}
          onGenerate={(kind, seed) => {
            close();
            void session.generate(kind, seed);
          }}
        />
      )}
      {levels && <Unfinished session={session} close={close} />}
      {children}
      {levels && levels.length > 0 && (
        <LevelList
          game={saves.game}
          levels={levels}
          currentSlot={session.slot}
          onPick={(index) => {
            close();
            void session.openLevel(levels[index]);
          }}
        />
      )}
    </>
  );
}

import { use, type ReactElement, type ReactNode } from 'react';
import { CommandsContext } from '../keys/Commands.ts';
import { Button } from '../primitives/Button.tsx';
import { EndlessForm } from './EndlessForm.tsx';
import { LevelList } from './LevelList.tsx';
import { Unfinished } from './Unfinished.tsx';
import type { Session } from './useSession.ts';

interface LevelsSheetProps<Setup, Api> {
  session: Session<Setup, Api>;
  close(): void;
  children?: ReactNode;
}

/** Also in the Menu, which on a wide screen not every game shows. */
function WaysOut({ close }: { close(): void }): ReactElement {
  const { bindings, run } = use(CommandsContext);
  const ways = bindings.filter(({ id }) => id === 'elsewhere' || id === 'print');
  return (
    <div className="mb-4 hidden gap-2 wide:not-empty:flex">
      {ways.map(({ id, label }) => (
        <Button
          key={id}
          onClick={() => {
            close();
            run(id);
          }}
        >
          {label}
        </Button>
      ))}
    </div>
  );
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
      <WaysOut close={close} />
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

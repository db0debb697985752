import { use, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CommandsContext } from '../keys/Commands.ts';
import { Button } from '../primitives/Button.tsx';
import { useToday } from '../session/useToday.ts';
import { EndlessForm } from './EndlessForm.tsx';
import { LevelList } from './LevelList.tsx';
import { Unfinished } from './Unfinished.tsx';
import type { Session } from './useSession.ts';

interface LevelsSheetProps<Setup, Api> {
  session: Session<Setup, Api>;
  close(): void;
  children?: ReactNode;
}

function WaysOut({ dailyOf, close }: { dailyOf?: string; close(): void }): ReactElement {
  const { bindings, run } = use(CommandsContext);
  const today = useToday();
  // These are also in the Menu, which on a wide screen not every game shows.
  const ways = bindings.filter(({ id }) => id === 'elsewhere' || id === 'print');
  return (
    <div className="flex gap-2 *:mb-4">
      {dailyOf && (
        <Link href={`/${dailyOf}?daily=${today}`} className="button button-plain" onClick={close}>
          Today’s puzzle
        </Link>
      )}
      {ways.map(({ id, label }) => (
        <Button
          key={id}
          className="wide-only"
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
          onGenerate={(kind, seed) => {
            close();
            void session.generate(kind, seed);
          }}
        />
      )}
      <WaysOut dailyOf={daily && saves.game} close={close} />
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

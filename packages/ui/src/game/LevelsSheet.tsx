import { t } from '@lingui/core/macro';
import { use, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CommandsContext } from '../keys/Commands.ts';
import { Button } from '../primitives/controls.tsx';
import { useToday } from '../watch.ts';
import { EndlessForm } from './KindForm.tsx';
import { LevelList } from './LevelList.tsx';
import { Unfinished } from './Unfinished.tsx';
import type { Session } from './view.ts';

interface LevelsSheetProps {
  session: Session;
  close(): void;
  children?: ReactNode;
}

function WaysOut({
  dailyOf,
  close,
  children,
}: {
  dailyOf?: string;
  close(): void;
  children: ReactNode;
}): ReactElement {
  const { bindings, run } = use(CommandsContext);
  const today = useToday();
  // These are also in the Menu, which on a wide screen not every game shows.
  const ways = bindings.filter(({ id }) => ['elsewhere', 'other', 'print', 'pack'].includes(id));
  return (
    <div className="mb-3 flex flex-wrap gap-2 empty:hidden">
      {dailyOf && (
        <Link href={`/${dailyOf}?daily=${today}`} className="button button-plain" onClick={close}>
          {t`Today’s puzzle`}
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
      {children}
    </div>
  );
}

export default function LevelsSheet({ session, close, children }: LevelsSheetProps): ReactElement {
  const { view, levels } = session;
  return (
    <>
      <WaysOut dailyOf={view.options?.daily && view.saves.game} close={close}>
        {view.options && (
          <details className="open:basis-full">
            <summary className="button button-plain [[open]>&]:mb-2">{t`Endless puzzles`}</summary>
            <EndlessForm
              view={view}
              onGenerate={(kind, seed) => {
                close();
                void session.generate(kind, seed);
              }}
            />
          </details>
        )}
      </WaysOut>
      {levels && <Unfinished session={session} close={close} />}
      {children}
      {levels && levels.length > 0 && <LevelList session={session} close={close} />}
    </>
  );
}

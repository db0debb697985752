import { t } from '@lingui/core/macro';
import { use, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CommandsContext } from '../keys/Commands.ts';
import { Button } from '../primitives/controls.tsx';

import { useToday } from '../watch.ts';
import { EndlessForm } from './KindForm.tsx';
import { LevelList } from './LevelList.tsx';
import { LevelsPlaces } from './LevelsPlaces.ts';
import { Unfinished } from './Unfinished.tsx';
import type { Session } from './view.ts';

interface LevelsSheetProps {
  session: Session;
  close(): void;

  children?: ReactNode;
}

export default function LevelsSheet({ session, close, children }: LevelsSheetProps): ReactElement {
  const { view, levels } = session;
  const today = useToday();
  const { bindings, run } = use(CommandsContext);
  const [head, setHead] = useState<Element | null>(null);
  const [foot, setFoot] = useState<Element | null>(null);
  return (
    <>
      <div ref={setHead} className="mb-3 flex flex-wrap items-start gap-2 empty:hidden">
        {view.options?.daily && (
          <Link href={`/${view.saves.game}?daily=${today}`} className="button button-plain" onClick={close}>
            {t`Today’s puzzle`}
          </Link>
        )}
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
      </div>
      {levels && <Unfinished session={session} close={close} />}
      <LevelsPlaces value={{ head, foot }}>{children}</LevelsPlaces>
      {levels && levels.length > 0 && <LevelList session={session} close={close} />}
      <div ref={setFoot} className="mt-3 flex flex-wrap gap-2 empty:hidden">
        {bindings.map(
          ({ id, label }) =>
            ['print', 'pack'].includes(id) && (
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
            ),
        )}
      </div>
    </>
  );
}

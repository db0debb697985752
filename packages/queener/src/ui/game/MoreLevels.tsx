import { t } from '@lingui/core/macro';
import { progressOf } from '@parlour/play/storage';
import { Button, useStore, type Session } from '@parlour/ui';
import { EditorDoor } from '@parlour/ui/editor';
import type { ReactElement } from 'react';
import { Link } from 'wouter';

import { id } from '../../quick.ts';
import { writeCredits } from '../../rules/credits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { myBoards } from '../library/myBoards.tsx';
import type { Solver } from '../solver.worker.ts';

export default function MoreLevels(props: { session: Session<Setup, Solver>; close(): void }): ReactElement {
  const { board, colours, credits } = props.session.setup;
  const fields = { board, ...writeCredits({ colours: colours?.slice(), ...credits }) };
  const { levels = [], openLevel } = props.session;
  const progress = useStore(progressOf(id));

  const starred = levels.filter(({ setup }) => setup.board.startsWith('2*'));
  const next = starred.find((level) => !progress[level.id]) ?? starred.at(0);
  return (
    <EditorDoor
      {...props}
      boards={myBoards}
      fields={fields}
      links={<Link href="/queener/lessons" className="button button-plain">{t`Lessons`}</Link>}
    >
      {next && (
        <Button
          onClick={() => {
            props.close();
            void openLevel(next);
          }}
        >{t`Two stars`}</Button>
      )}
    </EditorDoor>
  );
}

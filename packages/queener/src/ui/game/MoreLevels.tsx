import type { Session } from '@parlour/ui';
import { EditorDoor } from '@parlour/ui/editor';
import type { ReactElement } from 'react';
import { writeCredits } from '../../rules/credits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { myBoards } from '../library/myBoards.tsx';
import type { Solver } from '../solver.worker.ts';

export default function MoreLevels(props: { session: Session<Setup, Solver>; close(): void }): ReactElement {
  const { board, colours, credits } = props.session.setup;
  const fields = { board, ...writeCredits({ colours: colours?.slice(), ...credits }) };
  return <EditorDoor {...props} boards={myBoards} fields={fields} />;
}

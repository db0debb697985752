import type { Session } from '@parlour/ui';
import { EditorDoor } from '@parlour/ui/editor';
import type { ReactElement } from 'react';
import type { Table } from '../../rules/puzzle.ts';
import type { Solver } from '../solver.worker.ts';
import { boards } from './boards.tsx';

export default function Door(props: { session: Session<Table, Solver>; close(): void }): ReactElement {
  return <EditorDoor {...props} boards={boards} />;
}

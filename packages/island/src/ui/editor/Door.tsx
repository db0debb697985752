import type { Session } from '@parlour/ui';
import { EditorDoor } from '@parlour/ui/editor';
import type { ReactElement } from 'react';
import type { Content } from '../../rules/content.ts';
import type { Solver } from '../solver.worker.ts';
import { boards } from './boards.tsx';

export default function Door(props: { session: Session<Content, Solver>; close(): void }): ReactElement {
  return <EditorDoor {...props} boards={boards} />;
}

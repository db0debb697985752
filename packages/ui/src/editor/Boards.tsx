import { t } from '@lingui/core/macro';
import { queryOf, type Fields, type Make } from '@parlour/play';
import type { KeptBoard, KeptBoards, Sheet } from '@parlour/play/editor';
import { use, useState, type ReactElement, type ReactNode, type PropsWithChildren } from 'react';
import { createPortal } from 'react-dom';
import { Link } from 'wouter';
import { KeptList, KeptRow } from '../game/KeptList.tsx';
import { LevelsPlaces } from '../game/LevelsPlaces.ts';
import type { Session } from '../game/view.ts';
import { useStore } from '../watch.ts';

/** The boards that a player has made for one game. The game's Levels needs this much, and not the editor. */
export interface Boards<S extends Sheet = Sheet> {
  game: { id: string; title: string };
  editorPath: string;
  kept: KeptBoards<S>;
  /** Decorative, and drawn to fill its box. */
  Picture(props: { sheet: S }): ReactNode;
  /** "7×7". */
  detail(sheet: S): string;
  isFinished(sheet: S): boolean;
  /** Its link, in the game or in the editor. */
  fieldsOf(sheet: S): Fields;
}

interface BoardRowProps<S extends Sheet> {
  boards: Boards<S>;
  sheet: S;
  name: string;
  note?: string;
  isDeleted: boolean;
  onPick(): void;
  onToggle?(): void;
}

export function BoardRow<S extends Sheet>({ boards, sheet, note, ...row }: BoardRowProps<S>): ReactElement {
  return (
    <KeptRow
      {...row}
      facts={[boards.detail(sheet), !boards.isFinished(sheet) && t`unfinished`, note]}
      picture={
        <span className="still-picture size-14" aria-hidden="true">
          <boards.Picture sheet={sheet} />
        </span>
      }
    />
  );
}

interface BoardListProps<S extends Sheet> {
  boards: Boards<S>;
  title: string;
  finishedOnly?: boolean;
  onPick(board: KeptBoard<S>): void;
}

/** The kept boards. A deleted one keeps its place until the list closes, so that it can be put back. */
export function BoardList<S extends Sheet>({
  boards,
  title,
  finishedOnly,
  onPick,
}: BoardListProps<S>): ReactElement {
  const kept = useStore(boards.kept);
  const [deleted, setDeleted] = useState<KeptBoard<S>[]>([]);
  const rows = [...new Map([...deleted, ...kept].map((board) => [board.id, board])).values()]
    .filter(({ sheet }) => !finishedOnly || boards.isFinished(sheet))
    .sort((a, b) => b.touched - a.touched)
    .map((board) => {
      const { id, sheet, touched } = board;
      const isDeleted = !kept.includes(board);
      function onToggle(): void {
        setDeleted([...deleted, board]);
        if (isDeleted) boards.kept.keep(sheet, touched);
        else boards.kept.drop(id);
      }
      return (
        <BoardRow
          key={id}
          {...{ boards, sheet, isDeleted, onToggle }}
          name={sheet.name}
          onPick={() => onPick(board)}
        />
      );
    });
  return <KeptList title={title} rows={rows} />;
}

interface EditorDoorProps<S extends Sheet, Setup, Api> {
  boards: Boards<S>;
  session: Session<Setup, Api>;
  /** The board in play as the editor is to have it, where that differs from its link. */
  fields?: Fields;
  /** More links for after the list. A child stands above it. */
  links?: ReactNode;
  close(): void;
}

/** For a game's Levels: the ways to its editor, and the boards kept there. */
export function EditorDoor<S extends Sheet, Setup, Api extends Make<Setup>>(
  props: PropsWithChildren<EditorDoorProps<S, Setup, Api>>,
): ReactElement {
  const { boards, close } = props;
  const { head, foot } = use(LevelsPlaces);
  const session = props.session as unknown as Session<unknown, Make<unknown>>;
  const { fields = session.view.puzzle.write(session.setup) } = props;
  return (
    <>
      {head && createPortal(props.children, head)}
      {foot &&
        createPortal(
          <>
            {props.links}
            <Link href={boards.editorPath} className="button button-plain ">
              {t`Make your own`}
            </Link>
            <Link href={`${boards.editorPath}?${queryOf(fields)}`} className="button button-plain ">
              {t`Open the current board in the editor`}
            </Link>
          </>,
          foot,
        )}
      <BoardList
        finishedOnly
        boards={boards}
        title={t`My boards`}
        onPick={({ sheet }) => {
          close();
          void session.open((solver) => solver.read(queryOf(boards.fieldsOf(sheet))));
        }}
      />
    </>
  );
}

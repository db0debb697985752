import { t } from '@lingui/core/macro';
import { CommandButton, Dialog } from '@parlour/ui';
import { EditorFrame, editorPage } from '@parlour/ui/editor';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Proposal, tenantsOf } from '../../ecs/drafting.ts';
import { draftIn } from '../../rules/play/draft.ts';
import { whileInView } from '../game/useClock.ts';
import { coloursOf } from '../library/myBoards.tsx';
import { useImport } from '../library/useImport.tsx';
import { Brushes, DetailsForm, Offers, Options } from './controls.tsx';
import { DraftTable } from './DraftTable.tsx';
import { editor, type QueenerDesk } from './editor.ts';
import { useEditing } from './handlers.ts';
import { sheetFor } from './saves.ts';
import { boardText, describeDoubts } from './words.ts';
import './editor.css';

function Rules(): ReactElement {
  return (
    <>
      <p>
        {t`Choose a region, then click or drag to paint it. A board needs as many regions as it has rows, and every cell painted. A region may be in several pieces.`}
      </p>
      <p>
        {t`After each change the verdict says whether there is no solution, one or several. Where there are several, “Show the answer” shows two: giving a numbered queen’s cell to another region often removes that one.`}
      </p>
      <p>
        {t`“Make it unique” proposes a few changes that leave one solution. Lock the cells that make your picture, and it leaves them alone.`}
      </p>
      <p>
        {t`Paste a board or drop a file anywhere on the page to edit it. Every draft is saved as you work, and listed in My boards.`}
      </p>
    </>
  );
}

/** A board can be solved here as well as in the game, so its clock runs while its answer is not shown. */
function useClock({ session, sheet, verdict, isShown }: QueenerDesk): void {
  const isRunning = verdict.answer !== undefined && !isShown;
  const start = useEffectEvent(() => {
    const sheets =
      verdict.isSound && sheet.board !== session.setup.board ? [session.setup, sheet] : [session.setup];
    let seconds = 0;
    return whileInView(
      () => seconds++,
      (part) => {
        const spent = seconds + part;
        for (const known of sheets.map((each) => editor.knowledge?.(each)))
          void known?.whenLoaded(() => known.noteTime(known.read().seconds + spent));
        seconds = 0;
      },
    );
  });
  useEffect(() => (isRunning ? start() : undefined), [isRunning, sheet.board, session.slot]);
}

function Editor({ desk }: { desk: QueenerDesk }): ReactElement {
  const { session, state: design, verdict } = desk;
  const changes = useTrait(useWorld(), Proposal)?.changes ?? [];
  const tenants = tenantsOf(design, desk.isShown && changes.length === 0 ? desk.finding : undefined);
  const editing = useEditing(desk, tenants);
  const importer = useImport(
    (board) => () => board,
    (board: string) => void desk.open(() => sheetFor(board)),
  );
  const [isDetailing, setDetailing] = useState(false);
  const close = (): void => setDetailing(false);
  const colours = coloursOf(design.size, design.colours);
  const { marks, board } = session.setup;
  useClock(desk);

  return (
    <>
      <EditorFrame
        desk={
          changes.length > 0
            ? { ...desk, verdict: { ...verdict, detail: t`The ringed cells would change.` } }
            : desk
        }
        className="queener"
        handlers={{ ...editing.handlers, import: importer.open, details: () => setDetailing(true) }}
        carried={marks && draftIn(board)?.size === design.size ? { marks } : undefined}
        brief={design.doubts.length > 0 && describeDoubts(design.doubts.length)}
        boardText={() => boardText(design, verdict, desk.isShown, changes)}
        help={<Rules />}
        zoomable
        alert={importer.alert ?? session.alert}
        offers={<Offers desk={desk} />}
        palette={<Brushes draft={design} colours={colours} onPick={editing.takeUp} />}
        options={<Options draft={design} resize={editing.resize} setStars={editing.setStars} />}
        menu={<CommandButton command="details">{t`Title and colours`}</CommandButton>}
      >
        <DraftTable {...{ colours, tenants }} gestures={editing.gestures} />
      </EditorFrame>
      {importer.dialog}
      {isDetailing && (
        <Dialog small title={t`Title and colours`} onClose={close}>
          <DetailsForm desk={desk} close={close} />
        </Dialog>
      )}
    </>
  );
}

export default editorPage(editor, Editor);

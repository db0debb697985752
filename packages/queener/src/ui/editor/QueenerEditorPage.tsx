import { t } from '@lingui/core/macro';
import { announceRefusal, copyText, Dialog, gamePage, lazyPart, PuzzleFrame, useLinkTo } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Assessment, Credit, draftActions, Flags, solutionsIn } from '../../ecs/drafting.ts';
import { Layout } from '../../ecs/traits.ts';
import { lackOf } from '../../rules/play/draft.ts';
import { coloursOf } from '../library/myBoards.ts';
import { useImport } from '../library/useImport.tsx';
import { useAnswer } from './answer.tsx';
import { DraftTable } from './DraftTable.tsx';
import { Brushes, EditorControls, EditorMenu } from './EditorControls.tsx';
import { DetailsForm, KeepForm } from './forms.tsx';
import { useEditing } from './handlers.ts';
import { queryOf, sheetFor, untouched } from './saves.ts';
import { NextStep, useVerdict, VerdictCard } from './Verdict.tsx';
import { editor, type EditorSession } from './view.ts';
import { boardText, describeDoubts, describeUnfinished, GOAL, warningFor } from './words.ts';
import './editor.css';

function Rules(): ReactElement {
  return (
    <>
      <p>
        {t`Choose a region, then click or drag to paint it. A board needs as many regions as it has rows, and every cell painted. A region may be in several pieces.`}
      </p>
      <p>
        {t`After each change the verdict says whether there is no solution, one or several. Where there are several, two are shown: giving a numbered queen’s cell to another region often removes that one.`}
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

const ExportSheet = lazyPart(() => import('./ExportSheet.tsx'));
const Shelf = lazyPart(() => import('./Shelf.tsx'));

const DIALOGS = {
  keep: t`Keep this board`,
  details: t`Title and colours`,
  export: t`Export`,
};

function Editor({ session }: { session: EditorSession }): ReactNode {
  const world = useWorld();
  const { state, proposal } = useActions(draftActions);
  const draft = useTrait(world, Layout);
  const credit = useTrait(world, Credit);
  const finding = useTrait(world, Assessment)?.finding ?? null;
  const doubts = useTrait(world, Flags)?.doubts.length ?? 0;
  const editing = useEditing(session);
  const checking = useVerdict(draft, session.setup.board);
  const answer = useAnswer(session.setup.board, draft, finding);
  const linkTo = useLinkTo();
  const importer = useImport(
    (board) => () => board,
    (board: string) => void session.open(() => untouched(sheetFor(board))),
  );
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  if (!draft || !credit) return null;

  const lack = lackOf(draft);
  const colours = coloursOf(draft.size, credit.colours);
  const warning = warningFor(draft, finding);
  const isUnplayable = lack || solutionsIn(finding)?.length === 0;
  const link = (): string => linkTo(isUnplayable ? '/queener/editor' : '/queener', queryOf(state()));
  const close = (): void => setDialog(undefined);

  function share(): void {
    // Said at once as well, in case the browser will not copy and the link is offered in a field.
    if (warning) announceRefusal(warning);
    void copyText(link(), warning && t`${warning} Link copied.`);
  }

  return (
    <>
      <PuzzleFrame
        session={session}
        subtitle={credit.name}
        className="queener [--notes-height:6rem]"
        exit={{ label: t`Queener`, to: '/queener' }}
        handlers={{
          ...editing.handlers,
          answer: answer.show,
          import: importer.open,
          keep: () => setDialog('keep'),
          details: () => setDialog('details'),
          share,
          export: () => (lack ? announceRefusal(describeUnfinished(lack)) : setDialog('export')),
        }}
        brief={doubts > 0 ? describeDoubts(doubts) : GOAL}
        teachesKeys={Boolean(lack) && doubts === 0}
        boardText={() => boardText(state(), finding, proposal())}
        restartLabel={t`Revert`}
        help={<Rules />}
        levelsTitle={t`My boards`}
        levels={(closeShelf) => <Shelf session={session} size={draft.size} close={closeShelf} />}
        zoomable
        alert={importer.alert ?? session.alert}
        progress={session.worker.progress ?? checking}
        stats={<VerdictCard draft={draft} />}
        notes={
          <>
            {answer.note}
            <NextStep />
          </>
        }
        palette={<Brushes draft={draft} colours={colours} onPick={editing.takeUp} />}
        controls={<EditorControls size={draft.size} resize={editing.resize} />}
        menu={<EditorMenu size={draft.size} resize={editing.resize} />}
      >
        <DraftTable draft={draft} colours={colours} gestures={editing.gestures} />
      </PuzzleFrame>
      {importer.dialog}
      {dialog && (
        <Dialog small={dialog !== 'export'} title={DIALOGS[dialog]} onClose={close}>
          {dialog === 'keep' && <KeepForm close={close} />}
          {dialog === 'details' && <DetailsForm close={close} />}
          {dialog === 'export' && !lack && (
            <ExportSheet draft={draft} link={link()} warning={warning} close={close} />
          )}
        </Dialog>
      )}
    </>
  );
}

export default gamePage(editor, Editor);

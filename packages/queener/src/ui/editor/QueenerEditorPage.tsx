import { announceRefusal, copyText, Dialog, gamePage, lazyPart, PuzzleFrame, useLinkTo } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useState, type ReactNode } from 'react';
import { Assessment, Credit, draftActions, Flags } from '../../ecs/drafting.ts';
import { Layout } from '../../ecs/traits.ts';
import { draftIn, lackOf } from '../../rules/play/draft.ts';
import { coloursOf } from '../library/colours.ts';
import { useImport } from '../library/useImport.tsx';
import { boardText } from './boardText.ts';
import { Brushes } from './Brushes.tsx';
import { DetailsForm } from './DetailsForm.tsx';
import { DraftTable } from './DraftTable.tsx';
import { EditorControls, EditorMenu } from './EditorControls.tsx';
import { editor, type EditorSession } from './game.ts';
import { useEditing } from './handlers.ts';
import { KeepForm } from './KeepForm.tsx';
import { NextStep } from './NextStep.tsx';
import { useRepairing } from './repairing.ts';
import { queryOf, sheetFor, untouched } from './sheets.ts';
import { solutionsIn } from './tenants.ts';
import { useVerdict } from './useVerdict.ts';
import { VerdictCard } from './VerdictCard.tsx';
import { describeDoubts, describeUnfinished, GOAL, warningFor } from './words.ts';
import './editor.css';

const ExportSheet = lazyPart(() => import('./ExportSheet.tsx'));
const Rules = lazyPart(() => import('./Rules.tsx'));
const Shelf = lazyPart(() => import('./Shelf.tsx'));

const DIALOGS = {
  keep: 'Keep this board',
  details: 'Title and colours',
  export: 'Export',
};

function Editor({ session }: { session: EditorSession }): ReactNode {
  const world = useWorld();
  const { state, proposal } = useActions(draftActions);
  const draft = useTrait(world, Layout);
  const credit = useTrait(world, Credit);
  const finding = useTrait(world, Assessment)?.finding ?? null;
  const doubts = useTrait(world, Flags)?.doubts.length ?? 0;
  const editing = useEditing(session);
  const repairing = useRepairing(session);
  const checking = useVerdict(draft);
  const linkTo = useLinkTo();
  const importer = useImport(
    (text) => (solver) => (draftIn(text) ? text : solver.read(text)),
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
    void copyText(link(), warning ? `${warning} Link` : 'Link');
  }

  return (
    <>
      <PuzzleFrame
        session={session}
        subtitle={credit.name}
        className="queener queener-editor"
        exit={{ label: 'Queener', to: '/queener' }}
        handlers={{
          ...editing.handlers,
          ...repairing,
          import: importer.open,
          keep: () => setDialog('keep'),
          details: () => setDialog('details'),
          share,
          export: () => (lack ? announceRefusal(describeUnfinished(lack)) : setDialog('export')),
        }}
        brief={doubts > 0 ? describeDoubts(doubts) : GOAL}
        teachesKeys={Boolean(lack) && doubts === 0}
        boardText={() => boardText(state(), finding, proposal())}
        restartLabel="Revert"
        help={<Rules />}
        levelsTitle="My boards"
        levels={(closeShelf) => <Shelf session={session} size={draft.size} close={closeShelf} />}
        zoomable
        alert={importer.alert ?? session.alert}
        progress={session.worker.progress ?? checking}
        stats={<VerdictCard draft={draft} />}
        notes={<NextStep />}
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

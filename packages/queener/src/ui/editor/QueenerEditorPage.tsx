import { announceRefusal, copyText, Dialog, gamePage, PuzzleFrame, useLinkTo } from '@parlour/ui';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useState, type ReactNode } from 'react';
import { Assessment, Credit, draftActions, Flags } from '../../ecs/drafting.ts';
import { Layout } from '../../ecs/traits.ts';
import { lackOf } from '../../rules/play/draft.ts';
import { frameClassFor } from '../board/Table.tsx';
import { coloursOf } from '../library/colours.ts';
import { useImport } from '../library/useImport.tsx';
import { DetailsForm } from './DetailsForm.tsx';
import { DraftTable } from './DraftTable.tsx';
import { EditorControls } from './EditorControls.tsx';
import { ExportSheet } from './ExportSheet.tsx';
import { editor, type EditorSession } from './game.ts';
import { useEditing } from './handlers.ts';
import { KeepForm } from './KeepForm.tsx';
import { Rules } from './Rules.tsx';
import { ShareWarning } from './ShareWarning.tsx';
import { queryOf, sheetFor, untouched } from './sheets.ts';
import { Shelf } from './Shelf.tsx';
import { solutionsIn } from './tenants.ts';
import { useVerdict } from './useVerdict.ts';
import { VerdictCard } from './VerdictCard.tsx';
import { describeDoubts, describeLack, warningFor } from './words.ts';
import './editor.css';

const DIALOGS = {
  keep: 'Keep this board',
  details: 'Title and colours',
  export: 'Export',
  warning: 'Before you share',
};

function Editor({ session }: { session: EditorSession }): ReactNode {
  const world = useWorld();
  const { state } = useActions(draftActions);
  const draft = useTrait(world, Layout);
  const credit = useTrait(world, Credit);
  const finding = useTrait(world, Assessment)?.finding ?? null;
  const doubts = useTrait(world, Flags)?.doubts.length ?? 0;
  const editing = useEditing(session);
  const checking = useVerdict(draft);
  const linkTo = useLinkTo();
  const importer = useImport(
    (text) => (solver) => solver.read(text),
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

  return (
    <>
      <PuzzleFrame
        session={session}
        subtitle={credit.name}
        className={frameClassFor(draft.size)}
        exit={{ label: 'Queener', to: '/queener' }}
        handlers={{
          ...editing.handlers,
          import: importer.open,
          keep: () => setDialog('keep'),
          details: () => setDialog('details'),
          share: () => (warning ? setDialog('warning') : void copyText(link(), 'Link')),
          export: () =>
            lack ? announceRefusal(`Finish the board first: ${describeLack(lack)}.`) : setDialog('export'),
        }}
        brief={doubts > 0 && describeDoubts(doubts)}
        help={<Rules />}
        levelsTitle="My boards"
        levels={(closeShelf) => <Shelf session={session} size={draft.size} close={closeShelf} />}
        zoomable
        alert={importer.alert ?? session.alert}
        progress={session.worker.progress ?? checking}
        stats={<VerdictCard draft={draft} />}
        controls={<EditorControls draft={draft} colours={colours} editing={editing} />}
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
          {dialog === 'warning' && (
            <ShareWarning warning={warning ?? 'This board has one solution.'} link={link()} close={close} />
          )}
        </Dialog>
      )}
    </>
  );
}

export default gamePage(editor, Editor);

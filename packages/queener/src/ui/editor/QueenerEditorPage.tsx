import { currentRound } from '@parlour/play';
import { announceRefusal, Dialog, GameFrame, savedGamePage, type SavedGame } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { Assessment, Brush, draftHistory } from '../../ecs/drafting.ts';
import { Layout, Stroke } from '../../ecs/traits.ts';
import { boardTextOf, formatDraft, lackOf, type Sheet } from '../../rules/play/draft.ts';
import { frameClassFor, Table } from '../board/Table.tsx';
import { useImport } from '../library/useImport.tsx';
import { colourOf, DraftCell } from './DraftCell.tsx';
import { EditorControls } from './EditorControls.tsx';
import { EditorHelp } from './EditorHelp.tsx';
import { ExportSheet } from './ExportSheet.tsx';
import { KeepForm } from './KeepForm.tsx';
import { editorKeymap } from './keys.ts';
import { readSheet, savedDraft } from './savedDraft.ts';
import { Shelf } from './Shelf.tsx';
import { useEditing } from './useEditing.ts';
import { useVerdict } from './useVerdict.ts';
import { summarise, tenantsOf } from './verdict.ts';
import './editor.css';

function Editor({ game: saved }: { game: SavedGame<Sheet> }): ReactNode {
  const world = useWorld();
  const played = useTrait(world, draftHistory.Played);
  const draft = useTrait(world, Layout);
  const finding = useTrait(world, Assessment)?.finding ?? null;
  const brush = useTrait(world, Brush)?.region ?? 0;
  const stroked = useTrait(world, Stroke)?.cells ?? [];
  const editing = useEditing(saved);
  const progress = useVerdict(draft);
  const importer = useImport(readSheet, editing.open);
  const [dialog, setDialog] = useState<'keep' | 'export' | null>(null);
  if (!played || !draft) return null;

  const { name } = currentRound(played).setup;
  const lack = lackOf(draft);
  const tenants = tenantsOf(finding);
  const { title, detail } = summarise(draft, finding);
  const closeDialog = (): void => setDialog(null);

  return (
    <>
      <GameFrame
        title="Queener editor"
        subtitle={name}
        className={frameClassFor(draft.size)}
        exit={{ label: 'Queener', to: '/queener' }}
        keymap={editorKeymap}
        handlers={{
          ...editing.handlers,
          import: importer.open,
          keep: () => setDialog('keep'),
          export: () => (lack ? announceRefusal(`Finish the board first: ${lack}.`) : setDialog('export')),
        }}
        help={<EditorHelp />}
        levelsTitle="My boards"
        levels={(close) => (
          <Shelf
            size={draft.size}
            onPick={(sheet) => {
              close();
              editing.open(sheet);
            }}
          />
        )}
        // An unfinished board cannot be played, so its link leads back here.
        share={() => ({ board: lack ? formatDraft(draft) : boardTextOf(draft) })}
        sharePath={lack ? undefined : '/queener'}
        zoomable
        alert={importer.alert ?? saved.alert}
        stats={
          <section
            aria-label="Verdict"
            className="card queener-verdict"
            data-sound={[...tenants.values()].includes('only') || undefined}
          >
            <h2 className="font-display text-xl/6">{title}</h2>
            <p className="text-sm text-muted">{detail}</p>
          </section>
        }
        controls={
          <>
            {progress}
            <EditorControls draft={draft} editing={editing} />
          </>
        }
      >
        <Table
          board={draft}
          gestures={editing.gestures}
          data-letters
          style={{ '--brush': colourOf(brush) } as CSSProperties}
          drawCell={(square, cell) => (
            <DraftCell
              key={square}
              square={square}
              size={draft.size}
              isStroked={stroked.includes(cell)}
              tenant={tenants.get(cell)}
            />
          )}
        />
      </GameFrame>
      {importer.dialog}
      {dialog === 'keep' && (
        <Dialog small title="Keep this board" onClose={closeDialog}>
          <KeepForm sheet={{ name, board: formatDraft(draft) }} close={closeDialog} />
        </Dialog>
      )}
      {dialog === 'export' && !lack && (
        <Dialog title="Export" onClose={closeDialog}>
          <ExportSheet draft={draft} close={closeDialog} />
        </Dialog>
      )}
    </>
  );
}

export default savedGamePage(savedDraft, Editor);

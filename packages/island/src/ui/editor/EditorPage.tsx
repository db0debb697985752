import { t } from '@lingui/core/macro';
import { cursorActions, hasSameFields, need, put } from '@parlour/play/ecs';
import { capitalised } from '@parlour/play/words';
import { announce, announceRefusal, CommandButton, Dialog, sweepHandlers } from '@parlour/ui';
import { EditorFrame, editorPage, Tools, usePainting } from '@parlour/ui/editor';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useState, type ReactElement } from 'react';
import { draftHistory, InHand, type Tool } from '../../ecs/drafting.ts';
import { Scenario } from '../../ecs/traits.ts';
import { patchAt, type Edit } from '../../rules/design.ts';
import { cellAt, isInside, pointOf } from '../../rules/terrain.ts';
import { named } from '../../words/names.ts';
import { artOf } from '../scene/Premises.tsx';
import { Sprite } from '../scene/Sprite.tsx';
import { DraftIsland } from './DraftIsland.tsx';
import { editor, type IslandDesk } from './editor.ts';
import { SIGNS } from './settings.ts';
import { TermsForm } from './TermsForm.tsx';
import { boardText, describeDraft, describeRefusal, describeRow, landName } from './words.ts';
import '../scene/scene.css';
import './editor.css';

const LAND_ART = ['daisies', 'forest', 'rock', 'wave'];

function Rules(): ReactElement {
  return (
    <>
      <p>{t`Choose a kind of land, then tap or drag to paint it. Buildings that you place stand there from the start. “Stock and goal” sets the gold, the goods, the buildings on offer and the size.`}</p>
      <p>{t`After each change the planner tries to win, and its time sets the medals. Where it finds no plan there may still be one: try the island, and your own win proves it and sets the medals.`}</p>
      <p>{t`Every draft is saved as you work, and listed in My boards.`}</p>
    </>
  );
}

function nameOf(tool: Tool): string {
  if ('land' in tool) return capitalised(landName(tool.land));
  return tool.kind === null ? t`Demolish` : named(tool.kind);
}

function Editor({ desk }: { desk: IslandDesk }): ReactElement {
  const world = useWorld();
  const { state: content, finding, isShown } = desk;
  const { island } = content;
  const { cursor } = useActions(cursorActions);
  const { retract } = useActions(draftHistory.actions);
  const inHand = useTrait(world, InHand) ?? InHand.schema();
  const [isSetting, setSetting] = useState(false);
  // A warehouse comes first, as every settlement begins with one.
  const kinds = content.kinds.toSorted((a, b) => Number(!a.carriers) - Number(!b.carriers));

  function edit(change: Edit): boolean {
    const standing = (): number => need(world, Scenario).start.buildings.length;
    const before = standing();
    const refusal = desk.edit(change);
    if (refusal) (refusal.code === 'unchanged' ? announce : announceRefusal)(describeRefusal(refusal));
    else if (!('kind' in change) && standing() < before)
      announce(t`Buildings that could no longer stand have gone. Undo brings them back.`);
    return !refusal;
  }

  function takeUp(tool: Tool): void {
    put(world, InHand, tool);
    announce(t`${nameOf(tool)} is in hand.`);
  }

  function takeUpKind(by: 1 | -1): void {
    const at = kinds.findIndex(({ name }) => 'kind' in inHand && name === inHand.kind);
    const kind = kinds.at((at < 0 && by < 0 ? -1 : at + by) % kinds.length);
    if (kind) takeUp({ kind: kind.name });
  }

  const stroke = 'land' in inHand ? (cells: number[]) => edit({ ...inHand, cells }) : undefined;
  const paint = (cells: number[]): void =>
    void (stroke ?? (() => announceRefusal(t`Take up a kind of land first.`)))(cells);
  const tap = (): void =>
    void edit('land' in inHand ? { ...inHand, cells: [cursor()] } : { ...inHand, cell: cursor() });
  const gestures = usePainting({ tap, stroke, retract });
  const tools = [
    ...SIGNS.map((land, at) => ({
      tool: { land },
      art: <Sprite name={LAND_ART[at]} data-land={land} />,
      command: `land${at}`,
    })),
    ...kinds.map((kind) => ({ tool: { kind: kind.name }, art: <Sprite name={artOf(kind)} /> })),
    { tool: { kind: null }, art: <Sprite name="demolish" /> },
  ].map(({ tool, ...rest }) => ({
    ...rest,
    name: nameOf(tool),
    isInHand: hasSameFields(tool, inHand),
    onClick: () => takeUp(tool),
  }));

  return (
    <>
      <EditorFrame
        desk={desk}
        className="island-editor"
        handlers={{
          ...sweepHandlers(world, paint),
          ...Object.fromEntries(SIGNS.map((land, at) => [`land${at}`, () => takeUp({ land })])),
          use: tap,
          fill: () => paint(patchAt(island, cursor())),
          nextKind: () => takeUpKind(1),
          previousKind: () => takeUpKind(-1),
          demolish: () => edit({ kind: null, cell: cursor() }),
          row: () => announce(describeRow(content, pointOf(island, cursor()).y)),
          terms: () => setSetting(true),
        }}
        help={<Rules />}
        zoomable
        brief={describeDraft(content)}
        boardText={() => boardText(content)}
        cellNumbered={([x, y, ...more]) =>
          more.length === 0 && isInside(island, x, y) ? cellAt(island, x, y) : undefined
        }
        offers={<CommandButton command="terms">{t`Stock and goal`}</CommandButton>}
        palette={<Tools captions label={t`Tools`} tools={tools} />}
      >
        <DraftIsland content={content} plan={(isShown && finding?.plan?.order) || []} gestures={gestures} />
      </EditorFrame>
      {isSetting && (
        <Dialog small title={t`Stock and goal`} onClose={() => setSetting(false)}>
          <TermsForm
            content={content}
            onSave={(terms) => {
              setSetting(false);
              edit({ terms });
            }}
          />
        </Dialog>
      )}
    </>
  );
}

export default editorPage(editor, Editor);

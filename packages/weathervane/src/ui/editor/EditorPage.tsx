import { t } from '@lingui/core/macro';
import { cursorActions } from '@parlour/play/ecs';
import { announce, announceRefusal, CommandButton, Icon, Select } from '@parlour/ui';
import { EditorFrame, editorPage, Tools } from '@parlour/ui/editor';
import { useActions, useTrait, useWorld } from 'koota/react';
import { useEffect, type ReactElement } from 'react';
import { draftActions, InHand, TOOLS, type Tool } from '../../ecs/drafting.ts';
import type { Edit } from '../../rules/design/edits.ts';
import { markedRules } from '../../rules/game.ts';
import { wrap } from '../../rules/level.ts';
import { COMPASS } from '../../words/rules.ts';
import { Village } from '../Village.tsx';
import { describeBoard, describeHeld } from '../words.ts';
import { editor, type VillageDesk } from './editor.ts';
import { LinkDrawing } from './LinkDrawing.tsx';
import { describeMending, REFUSALS, TOOL_NAMES, TOOL_USES } from './words.ts';
import { MOST_ON_SQUARE } from '../plan.ts';
import './editor.css';

const DRAWINGS: Record<Tool, string> = {
  turn: 'M19 4v5h-5M19 9a8 8 0 1 0 .5 5',
  link: 'M3 6a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0m2.5 3v10H18V5m-4 4 4-4 4 4',
  pin: 'M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

function Rules(): ReactElement {
  return (
    <>
      <p>{t`Choose a tool, and then a vane. Turn sets where a vane starts. Link makes one vane drag another, as does dragging between them. A pinned vane is moved only by its links.`}</p>
      <p>{t`After each change the verdict gives par and the difficulty, or says why there is no solution and offers the nearest start that has one.`}</p>
      <p>{t`Every draft is saved as you work, and listed in My boards.`}</p>
    </>
  );
}

function Editor({ desk }: { desk: VillageDesk }): ReactElement {
  const { state: board, finding, isShown } = desk;
  const { start, links, pinned, target } = board;
  const { choose, chosen, takeUp, showTurns } = useActions(draftActions);
  const { cursor, setCursor } = useActions(cursorActions);
  const inHand = useTrait(useWorld(), InHand)?.tool ?? 'turn';
  const nearby = finding?.turns === null ? finding.nearby : undefined;
  const level = { ...board, solution: [], par: 0 };
  useEffect(() => showTurns((isShown && finding?.turns) || []), [showTurns, isShown, finding]);

  function edit(change: Edit, at = cursor()): void {
    const refusal = desk.edit(change);
    choose();
    if (refusal) announceRefusal(REFUSALS[refusal]);
    else setCursor(at);
  }

  const turn = (vane: number, by: number): void => edit({ vane, direction: wrap(start[vane] + by) }, vane);
  const link = (from: number, to: number): void =>
    edit({ from, to, isLinked: !links[from].includes(to) }, to);

  function cancel(): void {
    if (chosen() !== undefined) announce(t`No link was drawn.`);
    choose();
  }

  const uses: Record<Tool, (vane: number) => void> = {
    turn: (vane) => turn(vane, 1),
    link(vane) {
      const from = chosen();
      if (from !== undefined) return from === vane ? cancel() : link(from, vane);
      choose(vane);
      announce(t`From vane ${vane + 1}. Now choose the vane that it drags.`, { sound: 'mark' });
    },
    pin: (vane) => edit({ vane, isPinned: !pinned.includes(vane) }, vane),
    remove: (vane) => edit({ removed: vane }, Math.min(vane, start.length - 2)),
  };
  // A link that has been begun is finished first, whichever tool is in hand.
  const apply = (vane: number): void => uses[chosen() === undefined ? inHand : 'link'](vane);
  const add = (): void => edit({ added: start.length }, start.length);

  function pick(tool: Tool): void {
    takeUp(tool);
    announce(TOOL_USES[tool]);
  }

  function inspect(vane: number): void {
    setCursor(vane);
    announce(describeHeld(level, vane));
  }

  function mend(): void {
    if (!nearby) return announceRefusal(t`There is no other start to offer.`);
    desk.edit({ start: nearby.start });
    announce(describeMending(board, nearby.start), { sound: 'good' });
  }

  const tools = TOOLS.map((tool) => ({
    name: TOOL_NAMES[tool],
    art: (
      <svg viewBox="0 0 24 24" className="icon" aria-hidden="true">
        <path d={DRAWINGS[tool]} />
      </svg>
    ),
    isInHand: tool === inHand,
    command: `tool-${tool}`,
    onClick: () => pick(tool),
  }));

  return (
    <EditorFrame
      desk={desk}
      className={start.length > MOST_ON_SQUARE ? 'weathervane weathervane-large' : 'weathervane'}
      handlers={{
        ...Object.fromEntries(TOOLS.map((tool) => [`tool-${tool}`, () => pick(tool)])),
        use: () => apply(cursor()),
        turnBack: () => turn(cursor(), -1),
        link: () => uses.link(cursor()),
        pin: () => uses.pin(cursor()),
        remove: () => uses.remove(cursor()),
        veer: () => edit({ target: wrap(target + 1) }),
        back: () => edit({ target: wrap(target - 1) }),
        movers: () => inspect(cursor()),
        nearest: mend,
        add,
        cancel,
      }}
      help={<Rules />}
      boardText={() => describeBoard(markedRules.start(level))}
      cellNumbered={(numbers) => (numbers.length === 1 ? numbers[0] - 1 : undefined)}
      offers={
        nearby && (
          <CommandButton command="nearest">
            {nearby.isNearest ? t`Use the nearest solvable start` : t`Use a solvable start near this`}
          </CommandButton>
        )
      }
      palette={
        <Tools
          captions
          label={t`Tools`}
          tools={[...tools, { name: t`Add`, art: <Icon name="plus" />, command: 'add', onClick: add }]}
        />
      }
      options={
        <Select
          label={t`Wind`}
          value={target}
          options={[...COMPASS.entries()]}
          onChange={(way) => edit({ target: Number(way) })}
        />
      }
    >
      <LinkDrawing onLink={link}>
        <Village
          inspect={inspect}
          move={(move) => (typeof move === 'number' ? apply(move) : turn(move.settle, -1))}
        />
      </LinkDrawing>
    </EditorFrame>
  );
}

export default editorPage(editor, Editor);

import { t } from '@lingui/core/macro';
import { cursorActions, need } from '@parlour/play/ecs';
import type { Sheet } from '@parlour/play/editor';
import { resultOf } from '@parlour/play/storage';
import { freshSeed } from '@parlour/ui';
import type { Desk, Editor } from '@parlour/ui/editor';
import { VILLAGE } from '../../content/kinds.ts';
import { Scenario } from '../../ecs/traits.ts';
import { id, options } from '../../game.ts';
import type { Content } from '../../rules/content.ts';
import { OWN, timed, type Edit, type EditRefusal } from '../../rules/design.ts';
import { formatScenario } from '../../rules/scenario-shape.ts';
import { readScenario } from '../../rules/scenario-text.ts';
import { cellAt } from '../../rules/terrain.ts';
import { explain } from '../../words/faults.ts';
import { saves } from '../settings.ts';
import { boards, scenarioOf } from './boards.tsx';
import type { Workshop } from './editor.worker.ts';
import { drafts, keymap } from './settings.ts';
import { describeDraft, describeEdit, glance, GOAL, verdict, type Finding } from './words.ts';

export type IslandDesk = Desk<Sheet, Content, Edit, EditRefusal, Workshop, Finding>;

const SIDE = 12;

const OPEN_SEA: Content = {
  ...OWN,
  ...VILLAGE,
  name: '',
  island: { width: SIDE, height: SIDE, terrain: Array<string>(SIDE).fill('~'.repeat(SIDE)) },
  start: { gold: 400, goal: 30, buildings: [] },
};

/** The author's best time on this island, under any name. An island without a plan is tried with stand-in medals. */
async function ownWin(content: Content): Promise<number | undefined> {
  const knowledge = [content, { ...content, medals: OWN.medals }].map((each) => saves.knowledge(timed(each)));
  const ways = await Promise.all(
    knowledge.map(async (known) => (await known?.whenLoaded(known.read))?.by ?? []),
  );
  const scores = ways.flat().flatMap((way) => resultOf(id, way.replace('won ', ''))?.score ?? []);
  return scores.length > 0 ? Math.min(...scores) : undefined;
}

export const editor: Editor<Sheet, Content, Edit, EditRefusal, Workshop, Finding> = {
  boards,
  drafts,
  keymap,
  solver: () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
  fields: ['board'],
  blank: () => ({ name: '', board: formatScenario(OPEN_SEA) }),
  starts: (content) => [
    {
      label: t`New generated island`,
      job: (workshop) =>
        workshop.generate({ size: options.like(content).size, difficulty: 'easy', seed: freshSeed() }),
    },
  ],
  onOpened(world) {
    const { island } = need(world, Scenario);
    cursorActions(world).setCursor(cellAt(island, (island.width - 1) >> 1, (island.height - 1) >> 1));
  },
  glance,
  async examine(workshop, content) {
    const plan = await workshop.plan(content);
    return { plan, seconds: plan?.seconds ?? (await ownWin(content)) };
  },
  verdict,
  complete: (sheet, finding) =>
    finding?.seconds === undefined
      ? sheet
      : { ...sheet, board: formatScenario(timed(readScenario(sheet.board), finding.seconds)) },
  bare: (sheet) => ({
    ...sheet,
    board: formatScenario({ ...readScenario(sheet.board), medals: OWN.medals }),
  }),
  knowledge: (sheet) => saves.knowledge(scenarioOf(sheet)),
  texts: (sheet) => [[t`Text`, boards.fieldsOf(sheet).board]],
  words: { explain, goal: () => GOAL, standing: describeDraft, edit: describeEdit },
};

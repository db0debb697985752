import { difficultyAmong, standingMoves } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { Opened } from '@parlour/play/session';
import type { Result } from '@parlour/play/storage';
import { announce, announceRefusal, defineGame } from '@parlour/ui';
import type { World } from 'koota';
import { FIRST_TABLE } from '../content/first.ts';
import { tableActions } from '../ecs/actions.ts';
import type { Ledger, Table } from '../ecs/history.ts';
import { Plan, Tally } from '../ecs/traits.ts';
import { gemsOf, parseBoard } from '../rules/board.ts';
import type { Move } from '../rules/moves.ts';
import { DIFFICULTIES } from '../rules/puzzle.ts';
import { seatTable } from '../rules/seating.ts';
import type { WordedHint } from './hintWords.ts';
import { keymap } from './keys.ts';
import { queryOf, tableOfLink } from './link.ts';
import { helpOwedOn, saves } from './saves.ts';
import type { Solver } from './solver.worker.ts';
import { spawnSolver } from './spawnSolver.ts';
import { describeScore, describeSize, describeStanding, describeTravel, GOAL } from './words.ts';

/** Following on from a small table that was not generated, an endless one has at least this many gems. */
const FEWEST_ENDLESS_GEMS = 15;

const sizeOf = ({ board }: Table): number => gemsOf(parseBoard(board)).length;

/** A table cleared with a lift is not recorded at all. */
function resultOf(world: World): Result | undefined {
  const { status, used } = need(world, Tally);
  const { setup, ledger } = tableActions(world).round();
  if (status !== 'cleared' || ledger.lifted) return undefined;
  const par = setup.solution?.length;
  return {
    score: used,
    summary: describeScore(used, setup.swaps),
    assisted: ledger.hinted,
    perfect: !ledger.hinted && used <= (par ?? 0),
    size: sizeOf(setup),
    difficulty: setup.difficulty,
    par,
  };
}

export const gemology = defineGame<Table, Move, Ledger, Solver, WordedHint>({
  saves,
  keymap,
  spawnSolver,
  first: () => FIRST_TABLE,
  async levels() {
    const { TABLES } = await import('../content/tables.ts');
    return TABLES.map((table) => ({ ...table, detail: describeSize(table), open: () => table }));
  },
  endless: {
    sizeLabel: 'Gems',
    sizes: [9, 12, 15, 18, 24, 30, 36, 48, 64, 100, 144],
    difficultiesFor: () => DIFFICULTIES,
    initial: { size: 24, difficulty: 'medium' },
    like: (table) => ({
      size: table.difficulty ? sizeOf(table) : Math.max(sizeOf(table), FEWEST_ENDLESS_GEMS),
      difficulty: table.difficulty ?? 'medium',
    }),
    async generate({ size, difficulty, seed }, solver) {
      const style = { difficulty: difficultyAmong(DIFFICULTIES, difficulty), seed };
      return { ...(await solver.generate({ gems: size, ...style })), ...style };
    },
  },
  daily: (day, solver) => solver.daily(day),
  linkParams: ['board', 'swaps'],
  link: tableOfLink,
  share: queryOf,
  result: resultOf,
  actions: tableActions,
  onOpened(world) {
    const actions = tableActions(world);
    const owed = helpOwedOn(actions.round().setup, need(world, Opened).id);
    // A game left at its pop-up reopens on a playable table.
    if (actions.status() === 'won') actions.restart();
    const { hinted, lifted } = actions.round().ledger;
    if (owed.hinted && !hinted) actions.amend({ hinted: true });
    if (owed.lifted && !lifted) actions.amend({ lifted: true });
  },
  hint: {
    find(world, solver) {
      const round = tableActions(world).round();
      const table = seatTable(round.setup);
      return solver.hint(table, standingMoves(round), need(world, Plan).moves ?? table.solution);
    },
    cost: ({ type }) => (type === 'none' ? undefined : { hinted: true }),
    give(world, hint) {
      if (hint.type === 'none') return announceRefusal(hint.text);
      tableActions(world).takeHint(hint.plan, hint.slides, hint.type === 'swap' ? hint.swap : undefined);
      announce(hint.text, { sound: 'hint', heard: hint.heard });
    },
  },
  words: {
    detail: describeSize,
    goal: ({ teaches }) => teaches ?? GOAL,
    standing: (world) => describeStanding(tableActions(world).state()),
    move: (world, move) => describeTravel(move, tableActions(world).state()),
  },
});

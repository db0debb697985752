import { clockTime, InputError, listOf, SEVERAL_BOARDS, type GameCommand } from '@parlour/play';
import type { Content, Placement } from '../rules/content.ts';
import { DIFFICULTIES, SIZES } from '../rules/generator/offered.ts';
import { plan, type Plan } from '../rules/planner/plan.ts';
import { formatScenario, readScenario } from '../rules/scenario-text.ts';
import { generateProved } from './endless.ts';

interface Answer {
  board: string;
  status: 'solved' | 'unknown';
  plan: Placement[] | null;
  seconds: number | null;
}

const answerOf = (content: Content, found: Plan | null): Answer => ({
  board: formatScenario(content),
  status: found ? 'solved' : 'unknown',
  plan: found && found.order,
  seconds: found && found.seconds,
});

const SCENARIO_LINE = /^Scenario: (\{.*)$/gm;

/** The scenario that a drawing opens with. Any other text is left as it is. */
function undrawn(text: string): string {
  const [line, another] = text.trimStart().matchAll(SCENARIO_LINE);
  if (another) throw new InputError(SEVERAL_BOARDS);
  return line?.index === 0 ? line[1] : text;
}

function draw({ board, plan: order, seconds }: Answer): string {
  const { id, name, brief, island, start, medals } = readScenario(board);
  const rows = Array.from({ length: island.height }, (_, y) =>
    Array.from({ length: island.width }, (_, x) => island.terrain?.[y][x] ?? '.'),
  );
  for (const { x, y } of start.buildings) rows[y][x] = '@';
  const steps = (order ?? []).map(({ kind, x, y }, at) => {
    rows[y][x] = String(at + 1);
    return `${String(at + 1).padStart(3)}  ${kind} at ${x},${y}`;
  });
  const line = (cells: (string | number)[]): string => cells.map((cell) => String(cell).padStart(3)).join('');
  return [
    // A generated island is written down nowhere else, and its map does not show its economy.
    ...(id === 'endless' ? [`Scenario: ${board}`, ''] : []),
    `${name}: ${start.goal} people from ${start.gold} gold, par ${clockTime(medals.gold)}`,
    brief,
    line(['', ...rows[0].keys()]),
    ...rows.map((row, y) => line([y, ...row])),
    '~ water, # rock, T forest, @ already built',
    ...steps,
    seconds === null
      ? 'No winning plan was found, though there may be one.'
      : `Won in ${clockTime(seconds)}.`,
  ].join('\n');
}

export const command: GameCommand<Answer> = {
  usage: `--size is the side, ${SIZES[0]} to ${SIZES.at(-1)}; --difficulty is ${listOf(DIFFICULTIES, 'or')}`,
  solve(text) {
    const content = readScenario(undrawn(text));
    return answerOf(content, plan(content));
  },
  generate(request) {
    const { content, proof } = generateProved(request);
    return answerOf(content, proof);
  },
  draw,
};

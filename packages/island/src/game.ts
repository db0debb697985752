import {
  boardIn,
  inputError,
  standingMoves,
  weekdayOf,
  type Check,
  type Help,
  type Make,
  type Options,
  type Play,
  type Puzzle,
  type Request,
} from '@parlour/play';
import * as v from 'valibot';
import { TERMS } from './content/kinds.ts';
import { SCENARIOS, TOWN_BOARDS } from './content/scenarios.ts';
import {
  DIFFICULTIES,
  medalFor,
  secondsAt,
  type Content,
  type Difficulty,
  type Placement,
} from './rules/content.ts';
import { generateIsland } from './rules/generator/generate.ts';
import { fault, layoutFault, MAX_SIDE } from './rules/placement.ts';
import { landOf } from './rules/planner/land.ts';
import { nextSteps } from './rules/planner/next.ts';
import { hasRoom, plan, prove, type Plan } from './rules/planner/plan.ts';
import { among, formatScenario } from './rules/scenario-shape.ts';
import { readScenario } from './rules/scenario-text.ts';
import type { Status } from './rules/simulation/economy.ts';

export const id = 'island';

export const puzzle: Puzzle<Content> = {
  fields: ['board', 'town'],
  write: (content) => ({ board: formatScenario(content) }),
  first: SCENARIOS[0],
  levels: async () => SCENARIOS,
};

const LEAST_SIDE = 8;

/** Gentle on Monday, and hardest on Sunday. */
// oxfmt-ignore
const WEEK: [size: number, difficulty: Difficulty][] = [[10, 'easy'], [12, 'easy'], [10, 'medium'], [12, 'medium'], [14, 'medium'], [12, 'hard'], [16, 'hard']];

const sideOf = ({ island }: Content): number => Math.max(island.width, island.height);

/** A daily's board text has its date for a name. */
type NamedRequest = Request & { name?: string };

export const options: Options<Content> = {
  sizes: [LEAST_SIDE, MAX_SIDE],
  listed: [8, 10, 12, 14, 16, 20, 24],
  difficulties: DIFFICULTIES,
  usual: { size: 12, difficulty: 'medium' },
  like: (content) => ({ size: Math.max(sideOf(content), LEAST_SIDE), difficulty: 'medium' }),
  daily(day): NamedRequest {
    const [size, difficulty] = WEEK[weekdayOf(day)];
    return { size, difficulty, seed: `daily ${day}`, name: `Daily, ${day}` };
  },
};

/** The plan that each generated island was proved by, which its board text has no place for. */
const proofs = new WeakMap<Content, Plan>();

export const make = {
  read(query: string): Content {
    const board = boardIn(query);
    const level = new URLSearchParams(query).has('town')
      ? undefined
      : SCENARIOS.find((named) => named.id === board);
    const content = level ?? TOWN_BOARDS.get(board) ?? readScenario(board);
    return among(SCENARIOS, content) ?? content;
  },
  generate(request: NamedRequest): Content {
    const { content, proof } = generateIsland(TERMS, request);
    const made = { ...content, name: request.name ?? content.name };
    proofs.set(made, proof);
    return made;
  },
} satisfies Make<Content>;

export interface Aid {
  hinted: boolean;
}

interface Standing {
  status: Status;
  tick: number;
  population?: number;
  goal?: number;
}

export const play: Play<Content, Standing, { ran: number }, Aid> = {
  freshLedger: () => ({ hinted: false }),
  aid: { cost: { hinted: true }, isTaken: ({ hinted }) => hinted },
  status: ({ status }) => (status === 'ongoing' ? 'playing' : status),
  result({ status, tick }, { setup, ledger }) {
    if (status !== 'won') return undefined;
    const score = secondsAt(setup, tick);
    const medal = medalFor(setup, score);
    const [size, par] = [sideOf(setup), setup.medals.gold];
    const assisted = ledger.hinted;
    return { score, assisted, perfect: medal === 'gold' && !assisted, size, par, facts: { medal } };
  },
  progress: ({ population = 0, goal = 1 }) => [Math.min(population, goal), goal],
  prove(round) {
    // Past an hour of game time, a round no longer has its first moves.
    if (round.base !== undefined) return undefined;
    const solution = standingMoves(round);
    const ticks = solution.reduce((sum, { ran }) => sum + ran, 0);
    return { solution, score: secondsAt(round.setup, ticks), assisted: round.ledger.hinted };
  },
};

export interface Answer {
  board: string;
  status: 'solved' | 'unknown';
  plan: Placement[] | null;
  seconds: number | null;
}

function answer(content: Content): Answer {
  const found = proofs.get(content) ?? plan(content);
  return {
    board: formatScenario(content),
    status: found ? 'solved' : 'unknown',
    plan: found && found.order,
    seconds: found && found.seconds,
  };
}

export const help = {
  solve: (text: string): Answer => answer(readScenario(text)),
  answer,
  next: nextSteps,
} satisfies Help<Content, Answer>;

/** About a hundred times what The Great Isle takes to play. */
const GLANCE = 20e6;

export const check: Check = {
  puzzle({ board }) {
    const content = readScenario(board);
    if (!hasRoom(landOf(content))) throw inputError({ code: 'unwinnable' });
    return { board: formatScenario(content) };
  },
  solution({ board }, claimed) {
    const content = readScenario(board);
    if (!v.is(v.array(v.object({ kind: v.string(), x: v.number(), y: v.number() })), claimed))
      throw fault({ code: 'malformed-solution' });
    const { buildings } = content.start;
    const found = layoutFault(content, [...buildings, ...claimed]);
    if (found)
      throw fault({
        ...found,
        code: 'misplaced-step',
        number: found.number - buildings.length,
        rival: undefined,
      });
    const proof = prove(landOf(content), [], claimed, GLANCE);
    if (!proof) throw fault({ code: 'not-won' });
    return proof.seconds;
  },
};

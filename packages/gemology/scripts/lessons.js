import { yieldsToGreed } from '../src/rules/generator/generate.ts';
import { accountOf, swapsOf } from '../src/rules/moves.ts';
import { scarceKinds } from '../src/rules/puzzle.ts';
/** The longest straight runs through a vanished gem: across, then upright. */
function runsThrough({ kind, cell: [row, column] }, vanished) {
    const has = (down, right) => vanished.some((gem) => gem.kind === kind && gem.cell[0] === row + down && gem.cell[1] === column + right);
    const reach = (down, right, steps = 1) => has(down * steps, right * steps) ? reach(down, right, steps + 1) : steps - 1;
    return [1 + reach(0, -1) + reach(0, 1), 1 + reach(-1, 0) + reach(1, 0)];
}
const runsIn = (game) => game.flatMap(({ waves }) => waves.flatMap(({ vanished }) => vanished.map((gem) => runsThrough(gem, vanished))));
const setUpsIn = (game) => game.filter(({ waves }) => waves.length === 0).length;
const deepestIn = (game) => Math.max(...game.map(({ waves }) => waves.length));
/** What a table's solution can show. */
const LESSONS = {
    direct: (game) => setUpsIn(game) === 0,
    plain: (game) => deepestIn(game) <= 2,
    'set-up': (game) => game[0].waves.length === 0,
    'set-ups': (game) => setUpsIn(game.slice(0, 2)) === 2,
    cascade: (game) => deepestIn(game) >= 2,
    chain: (game) => deepestIn(game) >= 3,
    avalanche: (game) => deepestIn(game) >= 4,
    four: (game) => runsIn(game).some((runs) => runs.includes(4)),
    five: (game) => runsIn(game).some((runs) => runs.includes(5)),
    crossing: (game) => runsIn(game).some((runs) => Math.min(...runs) >= 3),
    trap: (_, start) => !yieldsToGreed(start) &&
        swapsOf(start).some((swap) => scarceKinds(accountOf(start, swap).board).length > 0),
};
export const LESSON_NAMES = Object.keys(LESSONS);
/** The lessons that a solution shows. */
export function lessonsOf(start, solution) {
    const game = [];
    for (const swap of solution)
        game.push(accountOf(game.at(-1)?.board ?? start, swap));
    return LESSON_NAMES.filter((name) => LESSONS[name](game, start));
}

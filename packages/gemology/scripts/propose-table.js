import { parseArgs } from 'node:util';
import { KINDS } from '../src/rules/board.ts';
import { LESSON_NAMES } from './lessons.ts';
import { propose } from './propose.ts';
const USAGE = `tsx scripts/propose-table.ts HEIGHTS KINDS SWAPS [LESSON...] [--mirrored] [--seed S]
Proposes a named table, as in: 2,3,4,3,2 RES 3 set-up cascade
Lessons: ${LESSON_NAMES.join(', ')}`;
const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { mirrored: { type: 'boolean', default: false }, seed: { type: 'string', default: '1' } },
});
const [heights, kinds, swaps, ...lessons] = positionals;
if (swaps === undefined || !lessons.every((lesson) => LESSON_NAMES.includes(lesson))) {
    console.error(USAGE);
    process.exitCode = 2;
}
else {
    const wish = {
        heights: heights.split(',').map(Number),
        kinds: KINDS.filter((kind) => kinds.includes(kind)),
        swaps: Number(swaps),
        lessons,
        mirrored: values.mirrored,
    };
    const table = propose(wish, values.seed);
    console.log(table ? JSON.stringify(table) : 'Nothing fits: try other kinds, swaps or lessons.');
}

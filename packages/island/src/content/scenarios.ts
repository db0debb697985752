// Names and briefs are part of a scenario's board text, so they never change. The page words them in words/levels.ts.
import type { Content } from '../rules/content.ts';
import { LANDING_KINDS, TOWN, VILLAGE } from './kinds.ts';

/** First Landing as it was first drawn, which saves and towns' links may still be on. */
export const SQUARE_LANDING: Content = {
  id: 'first-landing',
  name: 'First Landing',
  brief: 'Open ground and one warehouse. Keep the walks short.',
  goods: VILLAGE.goods,
  kinds: LANDING_KINDS,
  island: { width: 16, height: 16 },
  clock: VILLAGE.clock,

  start: { gold: 300, goal: 50, buildings: [{ kind: 'Warehouse', x: 8, y: 8 }] },
  medals: { gold: 240, silver: 360 },
};

export const FIRST_LANDING: Content = {
  ...SQUARE_LANDING,
  island: {
    width: 16,
    height: 16,
    // prettier-ignore
    terrain: [
      '~~~~~TT~~~~~~~~~',
      '~~~TTTTT.~~.~~~~',
      '~~T.........#~~~',
      '~~..........##~~',
      '~T...........#~~',
      '~T...........~~~',
      '~~............~~',
      '~~.............~',
      '~...............',
      '................',
      '...............~',
      '~#............~~',
      '~##..........T~~',
      '~~~..~~.....TT~~',
      '~~~~~~~~...TT~~~',
      '~~~~~~~~~..~~~~~',
    ],
  },
};

export const SCENARIOS: Content[] = [
  FIRST_LANDING,
  {
    id: 'timber-and-tide',
    name: 'Timber and Tide',
    brief:
      'The forest is in the west and the fish are in the east. Lumberjacks now need trees, and fisheries a coast.',
    ...VILLAGE,
    island: {
      width: 16,
      height: 11,
      // prettier-ignore
      terrain: [
        '~~####TT####~~~~',
        '~#TTTTT....#..~~',
        '#TTTT..........~',
        '#TTT...........~',
        '#TT.............',
        '#TTT............',
        '#TT.............',
        '#TTT...........~',
        '#TTTT....#....~~',
        '~#TTTT..###..~~~',
        '~~#######~~~~~~~',
      ],
    },
    start: { gold: 350, goal: 60, buildings: [{ kind: 'Warehouse', x: 8, y: 5 }] },
    medals: { gold: 255, silver: 390 },
  },
  {
    id: 'the-pass',
    name: 'The Pass',
    brief:
      'One gap in the ridge joins the woods to the shore. Every trip through it is a long one, and one building can block it.',
    ...VILLAGE,
    island: {
      width: 18,
      height: 12,
      // prettier-ignore
      terrain: [
        '~#######~#~~~~~~~~',
        '##TTTT.###...~~~~~',
        '#TTT....##......~~',
        '#TT..............~',
        '#T......##.......~',
        '#TT.....###.......',
        '#T......###.......',
        '#T......###......~',
        '#TT.....##.......~',
        '#TTT...###......~~',
        '##TTT.####....~~~~',
        '~#######~~~~~~~~~~',
      ],
    },
    start: { gold: 420, goal: 80, buildings: [{ kind: 'Warehouse', x: 5, y: 6 }] },
    medals: { gold: 390, silver: 570 },
  },
  {
    id: 'the-skerry',
    name: 'The Skerry',
    brief:
      'There is no room for more houses, so build better ones: cloth turns a cottage of five into a townhouse of ten.',
    ...TOWN,
    island: {
      width: 9,
      height: 7,
      // prettier-ignore
      terrain: [
        '~~~TT~~~~',
        '~~T....~~',
        '~#......~',
        '~.......~',
        '~.#...#.~',
        '~~....~~~',
        '~~~.#~~~~',
      ],
    },
    start: { gold: 420, goal: 60, buildings: [{ kind: 'Warehouse', x: 4, y: 3 }] },
    medals: { gold: 240, silver: 360 },
  },
  {
    id: 'the-lagoon',
    name: 'The Lagoon',
    brief:
      'The only trees are near as the gull flies and far on foot. They need an outpost, and a clear way home.',
    ...TOWN,
    island: {
      width: 17,
      height: 13,
      // prettier-ignore
      terrain: [
        '~~~~~~......~~~~~',
        '~~~~.....#....~~~',
        '~~......~~~~...~~',
        '~......~~~~~~~..~',
        '~.....~~~~~~~~~.~',
        '.......~~~~~~~~..',
        '.......~~~~~~~~~.',
        '.#......~~~~~~~#.',
        '........~~~~~~...',
        '........~~~~T....',
        '~.......~~~TT...~',
        '~~...#..~~TTTT.~~',
        '~~~~...~~~~TT~~~~',
      ],
    },
    start: { gold: 500, goal: 100, buildings: [{ kind: 'Warehouse', x: 4, y: 8 }] },
    medals: { gold: 390, silver: 570 },
  },
  {
    id: 'three-sisters',
    name: 'Three Sisters',
    brief:
      'No carrier can cross the sound. No isle has room for everyone, and each must feed and house its own.',
    ...TOWN,
    island: {
      width: 18,
      height: 12,
      // prettier-ignore
      terrain: [
        '~~TT~~~~~~~~~~~~~~',
        '~T...~~~~~~~.#T~~~',
        '~.....~~~~~....T~~',
        '......~~~~......~~',
        '~.....~~~~~..#..~~',
        '~~#..~~~~~~~...~~~',
        '~~~~~~~~~~~~~~~~~~',
        '~~~~~~~..#~~~~~~~~',
        '~~~~~~.....~~~~~~~',
        '~~~~~T......~~~~~~',
        '~~~~~TT.#..~~~~~~~',
        '~~~~~~~~..~~~~~~~~',
      ],
    },
    start: { gold: 480, goal: 120, buildings: [{ kind: 'Warehouse', x: 3, y: 3 }] },
    medals: { gold: 510, silver: 750 },
  },
  {
    id: 'the-great-isle',
    name: 'The Great Isle',
    brief: 'Mountains, a lake and a deep forest. One warehouse cannot serve a town: plan it in districts.',
    ...TOWN,
    island: {
      width: 24,
      height: 24,
      // prettier-ignore
      terrain: [
        '~~~~~~~~####~~~~~~~~~~~~',
        '~~~~~#########~~~~...~~~',
        '~~~###TTTT#####~......~~',
        '~~##TTTTTTT####........~',
        '~##TTTTTT...##.........~',
        '~#TTTTT.......#.........',
        '~#TTT...................',
        '~#TT.........~~.......#~',
        '##T.........~~~~.....##~',
        '#TT....##...~~~~.....#~~',
        '#T....####...~~.......~~',
        '#......##..............~',
        '~#...............TT....~',
        '~#..............TTTT....',
        '~~...............TTT....',
        '~~~...............T.....',
        '~~~~...................~',
        '~~~......#.............~',
        '~~......###......##...~~',
        '~........#......###..~~~',
        '~..T.............#...~~~',
        '~~TTT.....~~~.......~~~~',
        '~~~TT...~~~~~~~...~~~~~~',
        '~~~~~~~~~~~~~~~~~~~~~~~~',
      ],
    },
    start: { gold: 600, goal: 250, buildings: [{ kind: 'Warehouse', x: 11, y: 14 }] },
    medals: { gold: 720, silver: 1020 },
  },
];

/** The names that keep a town's link short. A town fits only the very board that it was built on, so none may change. */
export const TOWN_BOARDS = new Map([
  ...SCENARIOS.map((content) => [content.id, content] as const),
  [SQUARE_LANDING.id, SQUARE_LANDING],
  ['first-landing-2', FIRST_LANDING],
]);

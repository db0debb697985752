// Draws src/ui/gems/*.svg: `pnpm exec tsx scripts/gems/draw.ts`. As files they cost a page no script.
import { writeFileSync } from 'node:fs';
import { KINDS, SPELT_KINDS, type Kind } from '../../src/rules/board.ts';
import { CUTS, type Facet, type Point } from './cuts.ts';

/** From deepest shade to brightest light. The kinds differ in lightness as well as in hue. */
const SHADES: Record<Kind, string[]> = {
  D: ['#41638a', '#7fa8cf', '#c3e2f7', '#eefaff', '#ffffff'],
  E: ['#023b25', '#057a47', '#10b568', '#62eaa4', '#dcffec'],
  O: ['#7c6cae', '#b9a6e0', '#f1d9ee', '#fff3f0', '#ffffff'],
  Q: ['#3f1470', '#7a30c2', '#ad63ee', '#dba8ff', '#faeeff'],
  R: ['#4d0212', '#980826', '#dc1740', '#ff6379', '#ffdadd'],
  S: ['#061857', '#0f38b0', '#2169f2', '#6db2ff', '#e0f2ff'],
  T: ['#8a3c00', '#d97a04', '#ffb41c', '#ffde6a', '#fffbe0'],
};

/** An opal's play of colour, scattered over its facets. */
const OPAL_FLASHES = ['#3fe8cf', '#ff8fc7', '#ffc96b', '#6dbcff', '#a5f58c', '#ff9d8a', '#c79bff'];

/** The lamp hangs beyond the top left of the table. */
const LAMP: Point = [-0.6, -0.8];

/** Where each cut catches it. */
const GLINTS: Record<Kind, Point> = {
  D: [-23, -11],
  E: [-20, -18],
  O: [-11, -14],
  Q: [-16, -12],
  R: [-16, -16],
  S: [-14, -6],
  T: [-16, 0],
};

function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

function colourOf(kind: Kind, { lean, fire }: Facet, index: number): string {
  const light = 0.5 + 0.36 * (lean[0] * LAMP[0] + lean[1] * LAMP[1]) + fire;
  const level = Math.min(Math.max(light, 0), 0.999) * (SHADES[kind].length - 1);
  const shade = blend(SHADES[kind][Math.floor(level)], SHADES[kind][Math.floor(level) + 1], level % 1);
  return kind === 'O' ? blend(shade, OPAL_FLASHES[(index * 3) % OPAL_FLASHES.length], 0.6) : shade;
}

const pathOf = (points: Point[]): string =>
  `M${points.map((point) => point.map((axis) => Number(axis.toFixed(1))).join(' ')).join(' ')}z`;

function draw(kind: Kind): string {
  const { outline, facets } = CUTS[kind];
  const edge = pathOf(outline);
  const [deep] = SHADES[kind];
  return [
    // The table stretches a gem. Anywhere else, its size is what keeps it square in Chromium.
    '<svg xmlns="http://www.w3.org/2000/svg" width="104" height="104" viewBox="-52 -52 104 104" preserveAspectRatio="none" stroke-linejoin="round">',
    '<linearGradient id="gloss" x2=".75" y2="1"><stop stop-color="#fff" stop-opacity=".05"/>',
    '<stop offset=".42" stop-color="#fff" stop-opacity=".26"/><stop offset=".43" stop-color="#fff" stop-opacity="0"/></linearGradient>',
    // A stroke softens the shadow: a blur would be worked out again for every gem on the table.
    `<path d="${edge}" transform="translate(2 3.5)" stroke="#000" stroke-width="5" stroke-opacity=".4" opacity=".4"/>`,
    `<path d="${edge}" transform="translate(0 2)" fill="${deep}" stroke="${deep}" stroke-width="2"/>`,
    '<g stroke="#fff" stroke-opacity=".28" stroke-width=".5">',
    ...facets.map(
      (facet, index) => `<path d="${pathOf(facet.corners)}" fill="${colourOf(kind, facet, index)}"/>`,
    ),
    '</g>',
    `<path d="${edge}" fill="url(#gloss)" stroke="${SHADES[kind][3]}" stroke-opacity=".8"/>`,
    `<path d="M${GLINTS[kind].join(' ')}m0-12q1 11 12 12-11 1-12 12-1-11-12-12 11-1 12-12" fill="#fff"/>`,
    '</svg>\n',
  ].join('\n');
}

for (const kind of KINDS) {
  writeFileSync(
    new URL(`../../src/ui/gems/${SPELT_KINDS[KINDS.indexOf(kind)]}.svg`, import.meta.url),
    draw(kind),
  );
}

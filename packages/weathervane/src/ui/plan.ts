import { columnOf, freeTrack, ROOF, shareLane, SQUAT_HEIGHT, type Point, type Span } from './layout.ts';

// Each vane with links has one shaft. It leaves a cog under its house, runs beneath the street and rises into each
// house that it drives. To reach other streets it takes one alley between the houses, so it meets no dial or number.

/** From one track of a lane to the next: as far as there is room for. */
const PITCHES = [10, 13, 16, 20, 25];
/** The depth of a street with no shaft. */
const KERB = 10;
/** Between the shafts that meet one house. */
const PORT = 17;
/** The depth under a house that its cog and arrowheads take. */
const CELLAR = 17;

export interface Link {
  from: number;
  to: number;
  /** Which shaft it is part of, counting only the vanes that have one. */
  shaft: number;
  /** From the cog to the tip of the arrowhead, turning only at right angles. */
  points: Point[];
}

/** A village laid out, in drawing units. */
export interface Plan {
  columns: number;
  /** The least distance between two shafts that run side by side. */
  pitch: number;
  /** A cell is a roof's box, half an alley on either side, and the street below. */
  cell: { width: number; height: number };
  roofHeight: number;
  /** What the outermost alleys need beyond the cells. */
  margin: number;
  width: number;
  height: number;
  /** The top left corner of each roof's box. */
  roofs: Point[];
  links: Link[];
}

/** Where a shaft goes between streets. Alleys count from 0, left of the first column. */
type Trunk = { alley: number; track: number };

function chooseTrunks(
  links: number[][],
  columns: number,
): { trunks: (Trunk | undefined)[]; loads: number[] } {
  const count = links.length;
  const lastRow = Math.ceil(count / columns) - 1;
  const indent = columnOf(lastRow * columns, columns, count);
  const alleys = Array.from({ length: columns + 1 }, (): Span[][] => []);
  const trunks = links.map((linked, vane): Trunk | undefined => {
    const rows = [vane, ...linked].map((end) => Math.floor(end / columns));
    const span = { from: Math.min(...rows), to: Math.max(...rows) };
    if (span.from === span.to) return undefined;
    const costs = alleys.map((tracks, alley) => {
      const meetsHouse = span.to === lastRow && indent % 1 > 0 && alley > indent && alley < columns - indent;
      const away = [vane, ...linked].map((end) => Math.abs(columnOf(end, columns, count) + 0.5 - alley));
      // Another track widens every alley, so it is worth a detour.
      return meetsHouse
        ? Infinity
        : away.reduce((sum, each) => sum + each) + freeTrack(tracks, span) ** 2 * 0.9;
    });
    const alley = costs.indexOf(Math.min(...costs));
    const track = freeTrack(alleys[alley], span);
    (alleys[alley][track] ??= []).push(span);
    return { alley, track };
  });
  return { trunks, loads: alleys.map((tracks) => tracks.length) };
}

function planWith(links: number[][], columns: number, pitch: number): Plan {
  const count = links.length;
  const rows = Math.ceil(count / columns);
  const rowOf = (vane: number): number => Math.floor(vane / columns);
  const ends = links.map((linked, vane) => (linked.length > 0 ? [vane, ...linked] : []));
  const shaftsAt = links.map((_, vane) => [...ends.keys()].filter((shaft) => ends[shaft].includes(vane)));

  const { trunks, loads } = chooseTrunks(links, columns);
  const alleyWidth = Math.max(0, ...loads.slice(1, -1)) * pitch;
  const cellWidth = Math.max(ROOF.width, ...shaftsAt.map(({ length }) => length * PORT)) + alleyWidth;
  const centre = (vane: number): number => (columnOf(vane, columns, count) + 0.5) * cellWidth;
  const trunkX = trunks.map((trunk) => {
    if (!trunk) return undefined;
    const { alley, track } = trunk;
    const outwards = (track + 0.5) * pitch - alleyWidth / 2;
    if (alley === 0) return -outwards;
    return alley * cellWidth + (alley === columns ? outwards : (track - (loads[alley] - 1) / 2) * pitch);
  });

  // Each shaft meets a house on the side that it comes from, so that fewer cross.
  const ports = shaftsAt.map((shafts, vane) => {
    const pull = (shaft: number): number => {
      const others = ends[shaft].filter((end) => end !== vane);
      const xs = others.map(
        (end) => (rowOf(end) === rowOf(vane) ? centre(end) : (trunkX[shaft] ?? 0)) - centre(vane),
      );
      const [left, right] = [Math.min(...xs), Math.max(...xs)];
      return left < 0 && right > 0 ? 0 : 1 / (left < 0 ? left : right);
    };
    return shafts.toSorted((a, b) => pull(a) - pull(b));
  });
  const portX = (shaft: number, vane: number): number =>
    centre(vane) + (ports[vane].indexOf(shaft) - (ports[vane].length - 1) / 2) * PORT;

  const streets = Array.from({ length: rows }, (_, row) =>
    shareLane(
      ends.flatMap((vanes, shaft) => {
        const xs = vanes.flatMap((vane) => (rowOf(vane) === row ? portX(shaft, vane) : []));
        const all = [...xs, trunkX[shaft] ?? xs[0]];
        return xs.length > 0 ? { shaft, from: Math.min(...all), to: Math.max(...all) } : [];
      }),
    ),
  );
  const tracks = Math.max(...streets.map(({ length }) => length));
  const roofHeight = rows > 2 ? SQUAT_HEIGHT : ROOF.height;
  const cellHeight = roofHeight + (tracks > 0 ? CELLAR + (tracks + 0.5) * pitch : KERB);
  const foot = (vane: number): number => rowOf(vane) * cellHeight + roofHeight;
  const trackY = (shaft: number, vane: number): number =>
    foot(vane) +
    CELLAR +
    (streets[rowOf(vane)].findIndex((track) => track.some((run) => run.shaft === shaft)) + 0.5) * pitch;

  function route(from: number, to: number): Link {
    const [out, into] = [from, to].map((vane) => ({ x: portX(from, vane), y: trackY(from, vane) }));
    const alley = rowOf(from) === rowOf(to) ? [] : [out, into].map(({ y }) => ({ x: trunkX[from] ?? 0, y }));
    const shaft = ends.slice(0, from).filter(({ length }) => length > 0).length;
    return {
      from,
      to,
      shaft,
      points: [{ ...out, y: foot(from) + CELLAR / 2 }, out, ...alley, into, { ...into, y: foot(to) }],
    };
  }

  const margin = Math.max(0, Math.max(loads[0], loads[columns]) * pitch - alleyWidth / 2);
  return {
    columns,
    pitch,
    cell: { width: cellWidth, height: cellHeight },
    roofHeight,
    margin,
    width: columns * cellWidth + 2 * margin,
    height: rows * cellHeight,
    roofs: links.map((_, vane) => ({ x: centre(vane) - ROOF.width / 2, y: rowOf(vane) * cellHeight })),
    links: links.flatMap((linked, from) => linked.map((to) => route(from, to))),
  };
}

// In pixels, on a phone's stage. A larger one scales them all.
const PHONE_WIDTH = 336;
const SMALLEST_ROOF = 46;
const AMPLE_ROOF = 110;
const AMPLE_GAP = 14;

const lengthOf = ({ points }: Link): number =>
  points
    .slice(1)
    .reduce((sum, { x, y }, at) => sum + Math.abs(x - points[at].x) + Math.abs(y - points[at].y), 0);

/**
 * The plan that is easiest to follow on a stage of this width to height: its shafts far apart and short, and its
 * roofs large. Where no plan has roofs that a thumb can hit, it is the one with the largest.
 */
export function planVillage(links: number[][], aspect: number): Plan {
  function merit(plan: Plan): number {
    const unit = (PHONE_WIDTH * Math.min(aspect / plan.width, 1 / plan.height)) / Math.min(aspect, 1);
    const roof = unit * ROOF.width;
    if (roof < SMALLEST_ROOF) return roof - SMALLEST_ROOF;
    const reach = plan.links.reduce((sum, link) => sum + lengthOf(link) / plan.links.length, ROOF.width);
    return (Math.min(unit * plan.pitch, AMPLE_GAP) * Math.min(roof, AMPLE_ROOF)) / reach;
  }
  const widths = new Set(links.slice(0, 6).map((_, rows) => Math.ceil(links.length / (rows + 1))));
  return [...widths]
    .flatMap((columns) => PITCHES.map((pitch) => planWith(links, columns, pitch)))
    .reduce((best, plan) => (merit(plan) > merit(best) ? plan : best));
}

/** A village of more vanes than this has a stage that is taller than wide, on a phone. */
export const MOST_ON_SQUARE = 6;

export const phoneAspect = (vanes: number): number => (vanes > MOST_ON_SQUARE ? 0.85 : 1);

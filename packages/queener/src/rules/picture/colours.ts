import { distance, median, medianColour, type Colour } from './pixels.ts';

export interface Grouping {
  /** A group for each colour given. */
  groups: number[];
  /** The places of the colours that might belong to another group. */
  doubts: number[];
}

interface Cluster {
  members: number[];
  mean: Colour;
}

/** How many colours there are to the eye. */
export function countColours(colours: readonly Colour[], apart: number): number {
  const distinct: Colour[] = [];
  for (const colour of colours) {
    if (distinct.every((other) => distance(colour, other) > apart)) distinct.push(colour);
  }
  return distinct.length;
}

function merged(a: Cluster, b: Cluster): Cluster {
  const share = b.members.length / (a.members.length + b.members.length);
  const channel = (at: number): number => a.mean[at] + share * (b.mean[at] - a.mean[at]);
  return { members: [...a.members, ...b.members], mean: [channel(0), channel(1), channel(2)] };
}

/** Ward's method: joins the two clusters that spread the least by it, so one odd cell is not left a region. */
function clustersOf(colours: readonly Colour[], count: number): Cluster[] {
  const clusters: Cluster[] = [];
  for (const [member, mean] of colours.entries()) {
    const twin = clusters.find((cluster) => distance(cluster.mean, mean) === 0);
    if (twin) twin.members.push(member);
    else clusters.push({ members: [member], mean });
  }
  while (clusters.length > count) {
    let best = { cost: Infinity, a: 0, b: 0 };
    for (let b = 1; b < clusters.length; b++) {
      for (let a = 0; a < b; a++) {
        const weight = 1 / (1 / clusters[a].members.length + 1 / clusters[b].members.length);
        const cost = weight * distance(clusters[a].mean, clusters[b].mean) ** 2;
        if (cost < best.cost) best = { cost, a, b };
      }
    }
    clusters[best.a] = merged(clusters[best.a], clusters.splice(best.b, 1)[0]);
  }
  return clusters;
}

/**
 * Sorts colours into `count` groups. No distance is fixed beforehand: groups must stand apart by several
 * times the picture's own noise, so a clean picture may have nearer colours than a compressed one.
 */
export function groupColours(colours: readonly Colour[], count: number): Grouping {
  const clusters = clustersOf(colours, count);
  const groups = colours.map((_, at) => clusters.findIndex(({ members }) => members.includes(at)));
  const centres = clusters.map(({ members }) => medianColour(members.map((at) => colours[at])));
  const strays = colours.map((colour, at) => distance(colour, centres[groups[at]]));
  const spreads = clusters
    .filter(({ members }) => members.length > 1)
    .map(({ members }) => Math.max(...members.map((at) => strays[at])));
  const noise = median(spreads);

  function isDoubtful(at: number): boolean {
    const own = groups[at];
    const isTooNear = (centre: Colour, other: number): boolean =>
      other !== own &&
      (distance(colours[at], centre) < 2.5 * strays[at] ||
        (distance(centres[own], centre) < 3 * noise + 3 &&
          clusters[own].members.length <= clusters[other].members.length));
    return strays[at] > 4 * noise + 4 || centres.some(isTooNear);
  }

  return { groups, doubts: [...colours.keys()].filter(isDoubtful) };
}

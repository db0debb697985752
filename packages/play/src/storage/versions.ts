// The one merge. A record is kept as every version of it that no other has superseded, so any two copies join
// by a union, in any order and however often, with no clock. The server needs no more than this.
import { fingerprint } from '../random.ts';

export interface Version {
  /** For each device, how many of its writes to this record went into this one. */
  seen: Record<string, number>;
  /** Null for a deletion, which is a version too, so that what was deleted does not come back. */
  text: string | null;
}

export interface Entry {
  key: string;
  versions: readonly Version[];
}

export const hasSeen = (later: Pick<Version, 'seen'>, earlier: Pick<Version, 'seen'>): boolean =>
  Object.entries(earlier.seen).every(([device, count]) => later.seen[device] >= count);

const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
const seenText = ({ seen }: Version): string => Object.entries(seen).sort().join();
const byContent = (a: Version, b: Version): number =>
  compare(a.text ?? '', b.text ?? '') || compare(seenText(a), seenText(b));

/** In an order that is the same everywhere. If `theirs` adds nothing, it is the very same list as `mine`. */
export function mergeVersions(mine: readonly Version[], theirs: readonly Version[]): readonly Version[] {
  const all = [...mine, ...theirs.filter((their) => !mine.some((my) => byContent(my, their) === 0))];
  const latest = all.filter(
    (version) => !all.some((other) => hasSeen(other, version) && !hasSeen(version, other)),
  );
  const isNews = latest.length !== mine.length || latest.some((version, at) => version !== mine[at]);
  return isNews ? latest.sort(byContent) : mine;
}

export function seenBy(versions: readonly Pick<Version, 'seen'>[]): Version['seen'] {
  const seen: Version['seen'] = {};
  for (const version of versions)
    for (const [device, count] of Object.entries(version.seen))
      seen[device] = Math.max(seen[device] ?? 0, count);
  return seen;
}

/** Text from a file, a link or an earlier release. It supersedes nothing, and taking it in twice adds nothing. */
export const stranger = (text: string): Version => ({ seen: { [fingerprint(text)]: 1 }, text });

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}’']/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The entries in which every word typed begins a word. A whole name comes first, then one that begins so. */
export function search<Entry extends { label: string; kind: string }>(
  entries: Entry[],
  query: string,
): Entry[] {
  const wanted = wordsOf(query);
  const typed = wanted.join(' ');
  const ranked = entries.flatMap((entry) => {
    const name = wordsOf(entry.label).join(' ');
    const words = wordsOf(`${entry.label} ${entry.kind}`);
    // "Level 1" is not level 12.
    const has = (part: string): boolean =>
      words.some((word) => (/^\d+$/.test(part) ? word === part : word.startsWith(part)));
    return wanted.every(has) ? { entry, rank: name === typed ? 0 : name.startsWith(typed) ? 1 : 2 } : [];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}

/** The numbers of a typed cell, such as "3 5", "3,5" or "row 3 column 5". Nothing if it is anything else. */
export function cellNumbersIn(query: string): number[] | undefined {
  const isCell = /^(?:[\s,;.]|\d|r(?:ow)?|c(?:ol(?:umn)?)?)+$/i.test(query.normalize('NFKC'));
  return isCell ? query.normalize('NFKC').match(/\d+/g)?.map(Number) : undefined;
}

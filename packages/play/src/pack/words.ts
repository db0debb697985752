import { t } from '@lingui/core/macro';
import type { Fact } from '../input.ts';
import { isolated, quoted, wording, type Explain } from '../words.ts';
import { LONGEST_TITLE, MOST_PUZZLES, type PackFault } from './pack.ts';

/** Words a pack's faults, and leaves the rest to `explainerOf`, which is told the game where a fault names one. */
export function explainPack(explainerOf: (game?: string) => Explain | undefined = () => undefined): Explain {
  const explain = (fact: Fact, game?: string): string =>
    ((!(fact.code in own) && explainerOf(game)) || (wording<PackFault>(own) as Explain))(fact);
  const own: Parameters<typeof wording<PackFault>>[0] = {
    'empty-pack-file': t`The file is empty.`,
    'cut-pack': t`The pack is cut short: it ends before its closing brackets.`,
    'not-a-pack': t`This is not a pack, which is JSON with a “title” and a list of “puzzles”.`,
    'several-packs': t`This holds more than one pack: give one at a time.`,
    'untitled-pack': t`The pack needs a “title”.`,
    'no-puzzles': t`The pack has no puzzles.`,

    'newer-pack-link': t`The link is damaged, or comes from a newer version of Parlour.`,
    'not-a-puzzle': t`It must be an object with a “game” and a “board”.`,
    gameless: t`It names no “game”.`,
    boardless: t`It has no “board”.`,
    'title-not-text': t`A title must be text.`,
    'overlong-title': t`A title has at most ${LONGEST_TITLE} characters.`,
    'pack-syntax': ({ line, column }) => t`The pack is not valid JSON at line ${line}, column ${column}.`,
    'pack-field-twice': ({ name }) => t`The field ${quoted(isolated(name))} is given twice.`,
    'many-puzzles': ({ count }) => t`A pack holds up to ${MOST_PUZZLES} puzzles, not ${count}.`,
    'bad-puzzle': ({ number, game, cause }) => t`Puzzle ${number}: ${explain(cause, game)}`,
  };
  return (fact) => explain(fact);
}

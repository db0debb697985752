import { t } from '@lingui/core/macro';
import { wording } from '@parlour/play/words';
import type { Expected, Fault, Refusal } from '../rules/level.ts';

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? t`a list` : t`an object`;
  return value === undefined ? t`missing` : JSON.stringify(value).slice(0, 30);
}

function wanted(expected: Expected): string {
  if (expected.kind === 'list') return t`a list`;
  return expected.kind === 'vane'
    ? t`a vane from 0 to ${expected.most}`
    : t`a direction from 0 to ${expected.most}`;
}

export const explain: (fact: Fault | Refusal) => string = wording<Fault | Refusal>({
  won: t`The game is over: every vane is on the wind.`,
  pinned: ({ vane }) => t`Vane ${vane + 1} is pinned. Only its links can move it.`,
  'no-such-vane': ({ count }) => t`There is no such vane: give a whole number from 0 to ${count - 1}.`,
  empty: t`The level is empty.`,
  'not-object': t`A level must be a JSON object with start, links and target.`,
  'cut-off': t`The level is cut off before its end. Copy the whole of it again.`,
  'not-json': t`The level is not valid JSON: check its commas, brackets and quotes.`,
  'board-not-text': t`board must be a level’s text, in quotes.`,
  'stray-field': ({ field }) =>
    t`${JSON.stringify(field)} is not a field of a level, which has start, links, pinned and target.`,
  'beside-board': ({ field }) =>
    t`${JSON.stringify(field)} cannot stand beside board, which holds the whole level.`,
  'field-twice': ({ field }) => t`${field} is given twice.`,
  'wrong-value': ({ field, expected, value }) =>
    t`${field} must be ${wanted(expected)}, but is ${shown(value)}.`,
  'no-vanes': t`start has no vanes.`,
  'too-many-vanes': ({ count, limit }) => t`start has ${count} vanes; the most is ${limit}.`,
  'link-count': ({ count, limit }) =>
    t`links must hold a list for each vane in start: ${limit}, not ${count}.`,
  'vane-twice': ({ field, vane }) => t`${field} repeats vane ${vane}.`,
  'self-link': ({ field, vane }) => t`${field} links vane ${vane} to itself.`,
  unsolvable: t`This level has no solution: no turns bring every vane onto the wind.`,
  'already-won': t`Every vane in start is already on the target wind.`,
  'drawing-cut-off': t`The drawing is cut off before its last line.`,
  'drawing-line': ({ vane }) => t`The drawing’s line for vane ${vane} cannot be read.`,
  'malformed-solution': t`The solution must be a list of vanes to turn, in whole numbers from 0.`,
  'long-solution': t`The solution is over 5,000 turns.`,
  'turn-refused': ({ turn, refusal }) => t`Turn ${turn} of the solution is refused. ${explain(refusal)}`,
  'not-won': t`The solution does not bring every vane onto the wind.`,
});

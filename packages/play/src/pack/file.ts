import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { checkInputSize, cleanText } from '../input.ts';
import { numbered, packFault, packIn, plainName, type Pack } from './pack.ts';

/** A comment; a string in straight or curled quotes, even one that never ends; a chat's fence; an odd space or mark. */
const PIECES =
  /(\/\/.*|"(?:[^"\\\n]|\\.)*"?)|[“„]((?:[^\\\n]|\\.)*?)(?:[”“](?=\s*[:,\]}])|$)|```\w*|[^\n -~]/gm;

/** What is within a string stays as it was typed. */
const tidied = (text: string): string =>
  text
    .replace(/\r{1,2}\n?/g, '\n')
    .replace(PIECES, (piece, kept?: string, curled?: string) =>
      curled === undefined ? (kept ?? cleanText(piece.replace(/```\w*/, ''))) : `"${curled}"`,
    );

/** Of two fields with one name only the last would be kept, as when the braces between two puzzles are lost. */
function checkNames(node: Node): void {
  const names =
    node.type === 'object' ? node.children?.map((field) => plainName(field.children?.[0].value)) : [];
  const seen = new Set<string>();
  const name = names?.find((each) => seen.size === seen.add(each).size);
  if (name !== undefined) throw packFault({ code: 'pack-field-twice', name });
  const isPuzzles = node.type === 'array' && node.parent?.parent?.parent === undefined;
  for (const [at, child] of node.children?.entries() ?? []) {
    try {
      checkNames(child);
    } catch (error) {
      throw isPuzzles ? numbered(error, at) : error;
    }
  }
}

function parsed(json: string): unknown {
  const errors: ParseError[] = [];
  const tree = parseTree(json, errors, { allowTrailingComma: true }) as Node;
  if (errors.length === 0) {
    checkNames(tree);
    return getNodeValue(tree);
  }
  const { offset, length } = errors[0];
  if (tree?.type !== 'object' || offset < tree.offset) throw packFault({ code: 'not-a-pack' });
  if (offset >= tree.offset + tree.length && json[offset] === '{') throw packFault({ code: 'several-packs' });
  if (offset + length >= json.length && errors.at(-1)?.offset === json.length)
    throw packFault({ code: 'cut-pack' });
  const lines = json.slice(0, offset).split('\n');
  throw packFault({ code: 'pack-syntax', line: lines.length, column: lines[lines.length - 1].length + 1 });
}

/** Reads a pack file as people save it: with comments, a last comma, curled quotes or names in any case. */
export function readPack(text: string): Pack {
  checkInputSize(text.length);
  const json = tidied(text).trimEnd();
  if (!json.trim()) throw packFault({ code: 'empty-pack-file' });
  try {
    return packIn(parsed(json));
  } catch (error) {
    // Brackets nested past the stack's depth.
    throw error instanceof RangeError ? packFault({ code: 'not-a-pack' }) : error;
  }
}

/** A puzzle a line, for editing. */
export const packFile = ({ title, puzzles }: Pack): string =>
  `{"title": ${JSON.stringify(title)}, "puzzles": [\n${puzzles.map((puzzle) => JSON.stringify(puzzle)).join(',\n')}\n]}\n`;

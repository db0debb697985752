import { InputError, isInputError } from '@parlour/play';

const CUT_SHORT = 'The link seems to have been cut short: ask for it again.';
const MISSPELT = /^(?:swaps?|allowance|moves)$/i;

/** Throws where going on would quietly give another table than the link meant. Other parameters are not ours. */
export function checkQuery(params: URLSearchParams): void {
  for (const [name, value] of params) {
    if (name && 'swaps'.startsWith(name) && value.trim() === '') throw new InputError(CUT_SHORT);
    if (name !== 'swaps' && MISSPELT.test(name))
      throw new InputError(`A link gives its allowance as “swaps”, not “${name}”.`);
  }
  for (const name of ['board', 'swaps']) {
    if (new Set(params.getAll(name)).size > 1) throw new InputError(`The link gives “${name}” twice.`);
  }
}

/** Reads a link's board. If the link ends in the middle of the last row, the refusal says so. */
export function readBoardOf<Board>(params: URLSearchParams, read: (text: string) => Board): Board {
  const text = params.get('board') ?? '';
  try {
    return read(text);
  } catch (error) {
    const widths = text.split('-').map((row) => row.length);
    const isShort = widths.every((width, row) =>
      row < widths.length - 1 ? width === widths[0] : width < widths[0],
    );
    const isCut = isShort && [...params.keys()].at(-1) === 'board';
    throw isCut && isInputError(error) ? new InputError(`${error.message} ${CUT_SHORT}`) : error;
  }
}

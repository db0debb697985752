import { checkInputSize, InputError } from '@parlour/play';
import { openLink, readingsOf, type Job, type Racing } from '@parlour/ui';

/** Reads the host's own board, from its text or from a link to it. */
export function ownBoard({ game }: Racing, text: string): Job<unknown, unknown> {
  return (solver) => {
    checkInputSize(text.length);
    if (text.trim() === '') throw new InputError('Paste a board, or a link to one.');
    const query = /\?\S*/.exec(text)?.[0] ?? '';
    const [params] = readingsOf(query);
    if (params.has('daily'))
      throw new InputError('Dailies have their own table. Choose another board to race on.');
    if (params.has('board')) return openLink(query, (reading) => game.link(reading, solver));
    return game.link(new URLSearchParams({ board: text }), solver);
  };
}

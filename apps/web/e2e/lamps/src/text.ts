import { plural, t } from '@lingui/core/macro';
import { wording, type TextGame } from '@parlour/play/words';
import * as game from './game.ts';

export const explain = wording<game.Fault>({
  'not-a-row': t`A row is 3 to 12 ones and noughts.`,
  'malformed-solution': t`The solution must be a list of lamps, counted from 0.`,
  'still-lit': ({ count }) => plural(count, { one: '# lamp is still lit.', other: '# lamps are still lit.' }),
  over: t`Every lamp is out.`,
});

export const lamps: TextGame<string, game.Answer> = {
  ...game,
  explain,
  terminal: {
    size: 'lamps',
    draw: ({ board, presses }) => `${board}\n${presses?.join(' ') ?? 'No solution.'}`,
  },
};

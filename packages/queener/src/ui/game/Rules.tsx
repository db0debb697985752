import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { parseBoard } from '../../rules/board.ts';
import type { Setup } from '../../rules/play/game.ts';

export default function Rules({ setup }: { setup: Setup }): ReactElement {
  const { stars } = parseBoard(setup.board);
  const lessons = stars ? '/queener/lessons?lesson=blocks' : '/queener/lessons';
  return (
    <>
      <p>
        {stars
          ? t`This board has ${stars} stars: place ${stars} queens in every row, every column and every coloured region. No two queens may touch, even at a corner, so a 2×2 block holds one at most.`
          : t`Place one queen in every row, every column and every coloured region. No two queens may touch, even at a corner. Unlike in chess, they may share a longer diagonal.`}
      </p>
      <ul>
        <li>
          {t`Click or tap a cell to cross it out, or drag across several. A drag that begins on an X erases.`}
        </li>
        <li>{t`Double-click or double-tap to place a queen, or choose Queen and tap once.`}</li>
        <li>{t`On a zoomed board, a finger scrolls and taps still mark.`}</li>
        <li>{t`Paste or drop a board, or a screenshot of one, to play it.`}</li>
        <li>
          <Trans>
            Start with the smallest regions. The{' '}
            <Link href={lessons} className="link">
              lessons
            </Link>{' '}
            teach the rest.
          </Trans>
        </li>
      </ul>
      <h3>{t`Classic`}</h3>
      <p>
        {t`A wrong queen costs one of your three hearts, and her cell stays marked. Hint reveals a queen of the region you are in, once a game. Undo gives back neither. A win with no heart lost and no help earns a star.`}
      </p>
      <h3>{t`Relaxed`}</h3>
      <p>
        {t`Queens come and go freely, and broken rules are striped. Hint asks the coach for the easiest next deduction and lights up its evidence; a second press applies it. The menu can say whether you are right so far, or show the answer; both count as help.`}
      </p>
      <h3>{t`Trials`}</h3>
      <p>
        {t`Suppose a queen, and carry on in pencil at no cost. Discard rubs it all out and crosses out her cell. Keep makes it real, and Classic then judges its queens.`}
      </p>
    </>
  );
}

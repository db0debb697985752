import { t } from '@lingui/core/macro';
import { useLinkTo, type Paper, type View } from '@parlour/ui';
import { QrCode } from '@parlour/ui/qr';
import type { ReactElement, ReactNode } from 'react';
import './sheets.css';

const ANSWERS_A_PAGE = 6;

/** A longer link's code would leave its puzzle no room. */
const LONGEST_BESIDE_BOARD = 1500;

/** In millimetres: about a third of one for each module, which a phone can read from paper. */
const codeWidth = (link: string): number => Math.max(20, 6 + 1.15 * Math.sqrt(link.length));

export interface Printed {
  view: View;
  paper: Paper;
  setup: unknown;
  /** What the game's `paper.answer` gave. */
  answer?: unknown;
  name?: string;
}

interface SheetsProps {
  title: string;
  /** The small print at the head of each page. */
  about: string;
  puzzles: Printed[];
  per: number;
  size: string;
  /** A first page. Without one, each page of puzzles has the rules. */
  cover?: ReactNode;
  answers?: 'shown' | 'on-paper' | 'none';
}

function Figure({
  puzzle,
  number,
  isAnswered,
}: {
  puzzle: Printed;
  number: number;
  isAnswered: boolean;
}): ReactElement {
  const { view, paper, setup, answer, name } = puzzle;
  // Commas need no escaping, and the code is coarser without.
  const link = useLinkTo()(`/${view.saves.game}`, view.puzzle.write(setup)).replaceAll('%2C', ',');
  const hasCode = link.length <= LONGEST_BESIDE_BOARD;
  return (
    <figure>
      <figcaption>
        <b>{isAnswered ? t`Answer ${number}` : t`Puzzle ${number}`}</b> {name && <bdi>{name}</bdi>}{' '}
        {paper.caption(setup)}
        {!isAnswered && !hasCode && <small>{t`Too long for a QR code of its own.`}</small>}
      </figcaption>
      <div className="sheet-board">
        <paper.Board setup={setup} isAnswered={isAnswered} answer={answer} />
      </div>
      {!isAnswered && hasCode && (
        <a href={link} tabIndex={-1} style={{ width: `calc(${codeWidth(link)} * var(--mm))` }}>
          <QrCode text={link} label={t`QR code that opens puzzle ${number}`} />
        </a>
      )}
    </figure>
  );
}

export const rulesOf = ({ paper: { rules }, setup }: Printed): string =>
  typeof rules === 'string' ? rules : rules(setup);

/** The pages as they will be printed: the puzzles, then their answers. */
export function Sheets({
  title,
  about,
  puzzles,
  per,
  size,
  cover,
  answers = 'shown',
}: SheetsProps): ReactElement {
  const pagesOf = (
    each: number,
    isAnswered: boolean,
  ): { first: number; each: number; isAnswered: boolean }[] =>
    puzzles.flatMap((_, first) => (first % each === 0 ? { first, each, isAnswered } : []));
  const pages = [...pagesOf(per, false), ...(answers === 'none' ? [] : pagesOf(ANSWERS_A_PAGE, true))];
  return (
    <div className="sheets" data-paper={size}>
      {cover && (
        <div className="sheet">
          <div className="sheet-cover">{cover}</div>
        </div>
      )}
      {pages.map(({ first, each, isAnswered }, page) => (
        <div key={page} className={isAnswered && answers === 'on-paper' ? 'sheet sheet-unseen' : 'sheet'}>
          <div>
            <div className="sheet-heading">
              <h2 dir="auto">{isAnswered ? t`Answers` : title}</h2>
              <p>{t`Parlour · ${about} · page ${page + 1} of ${pages.length}`}</p>
            </div>
            {!isAnswered && !cover && <p>{t`${rulesOf(puzzles[0])} Scan a code to play on a screen.`}</p>}
            <div className="sheet-puzzles" data-per={each}>
              {puzzles.slice(first, first + each).map((puzzle, at) => (
                <Figure key={at} puzzle={puzzle} number={first + at + 1} isAnswered={isAnswered} />
              ))}
            </div>
          </div>
        </div>
      ))}
    </div>
  );
}

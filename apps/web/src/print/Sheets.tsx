import { t } from '@lingui/core/macro';
import { nameOption } from '@parlour/play/words';
import { useLinkTo, type Paper, type View } from '@parlour/ui';
import { QrCode } from '@parlour/ui/qr';
import type { ReactElement } from 'react';
import type { Order } from './order.ts';
import './sheets.css';

const ANSWERS_A_PAGE = 6;

/** In millimetres: about a third of one for each module, which a phone can read from paper. */
const codeWidth = (link: string): number => Math.max(20, 6 + 1.15 * Math.sqrt(link.length));

interface SheetsProps {
  view: View;
  paper: Paper;
  order: Order;
  setups: unknown[];
}

/** The pages as they will be printed: the puzzles, then their answers. */
export function Sheets({ view, paper, order, setups }: SheetsProps): ReactElement {
  const linkTo = useLinkTo();
  const { game, title } = view.saves;
  const pagesOf = (per: number, isAnswered: boolean): { first: number; per: number; isAnswered: boolean }[] =>
    setups.flatMap((_, first) => (first % per === 0 ? { first, per, isAnswered } : []));
  const pages = [...pagesOf(order.per, false), ...pagesOf(ANSWERS_A_PAGE, true)];
  const about = [nameOption(order.difficulty), order.style && nameOption(order.style), t`seed ${order.seed}`]
    .filter(Boolean)
    .join(' · ');

  function figure(setup: unknown, number: number, isAnswered: boolean): ReactElement {
    // Commas need no escaping, and the code is coarser without.
    const link = linkTo(`/${game}`, view.puzzle.write(setup)).replaceAll('%2C', ',');
    return (
      <figure key={number}>
        <figcaption>
          <b>{isAnswered ? t`Answer ${number}` : t`Puzzle ${number}`}</b> {paper.caption(setup)}
        </figcaption>
        <div className="sheet-board">
          <paper.Board setup={setup} isAnswered={isAnswered} />
        </div>
        {!isAnswered && (
          <a href={link} tabIndex={-1} style={{ width: `calc(${codeWidth(link)} * var(--mm))` }}>
            <QrCode text={link} label={t`QR code that opens puzzle ${number}`} />
          </a>
        )}
      </figure>
    );
  }

  return (
    <div className="sheets" data-paper={order.paper}>
      {pages.map(({ first, per, isAnswered }, page) => (
        <div key={page} className="sheet">
          <div>
            <div className="sheet-heading">
              <h2>{isAnswered ? t`Answers` : title}</h2>
              <p>{t`Parlour · ${title} · ${about} · page ${page + 1} of ${pages.length}`}</p>
            </div>
            {!isAnswered && <p>{t`${paper.rules} Scan a code to play on a screen.`}</p>}
            <div className="sheet-puzzles" data-per={per}>
              {setups.slice(first, first + per).map((setup, at) => figure(setup, first + at + 1, isAnswered))}
            </div>
          </div>
        </div>
      ))}
    </div>
  );
}

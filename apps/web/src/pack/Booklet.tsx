import { t } from '@lingui/core/macro';
import { wholeRange } from '@parlour/play';
import type { Pack } from '@parlour/play/pack';
import { COLON, isolated } from '@parlour/play/words';
import { Alert, isLoopback, PageFrame, Select, Toggle, useLoaded } from '@parlour/ui';
import { inPuzzles, useWorkshop, type OpenPuzzle } from '@parlour/ui/packs';
import { LONGEST_IN_CODE, QrCode } from '@parlour/ui/qr';
import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { MOST_A_PAGE, PAPER_SIZES } from '../print/order.ts';
import { PrintButton } from '../print/PrintButton.tsx';
import { rulesOf, Sheets, type Printed } from '../print/Sheets.tsx';
import { packPath } from './address.ts';
import { levelNameOf, useReadings } from './puzzles.ts';
import { useLinkOf } from './ShareDialog.tsx';

function Cover({ pack, puzzles }: { pack: Pack; puzzles: Printed[] }): ReactElement {
  const link = useLinkOf(pack);
  const rules = new Map(puzzles.map((puzzle) => [rulesOf(puzzle), puzzle.view.saves.title]));
  return (
    <>
      <h2 dir="auto">{pack.title}</h2>
      <p className="sheet-name">{t`Name`}</p>
      {[...rules].map(([words, game]) => (
        <p key={words}>
          <b>{game + COLON}</b>
          {words}
        </p>
      ))}
      {link && (
        <figure>
          {link.length <= LONGEST_IN_CODE && <QrCode text={link} label={t`QR code that opens the pack`} />}
          <figcaption>
            {link.length <= LONGEST_IN_CODE
              ? t`Scan to play the whole pack on a screen.`
              : t`This pack is too long for one QR code.`}
          </figcaption>
        </figure>
      )}
    </>
  );
}

/** A pack on paper: a cover with the rules, the puzzles, and answers that are never shown on the screen. */
export default function Booklet({ pack, data }: { pack: Pack; data: string }): ReactElement {
  const workshop = useWorkshop();
  const readings = useReadings(workshop, pack.puzzles);
  const [per, setPer] = useState(4);
  const [size, setSize] = useState('a4');
  const [hasAnswers, setHasAnswers] = useState(true);
  const [made, setMade] = useState(0);

  const make = useCallback(
    async (isRead: boolean): Promise<Printed[] | undefined> => {
      if (!isRead) return undefined;
      const puzzles: Printed[] = [];
      for (const given of pack.puzzles) {
        const open: OpenPuzzle = await workshop.open(given);
        const answer = await workshop.ask(given.game, (solver) => open.paper.answer?.(open.setup, solver));
        setMade(puzzles.push({ ...open, answer, name: given.title ?? levelNameOf(open) }));
      }
      return puzzles;
    },
    [workshop, pack],
  );
  const { value: puzzles, hasFailed } = useLoaded(
    readings.every(({ open }) => open),
    make,
  );
  const problem =
    readings.find((reading) => reading.problem)?.problem ?? (hasFailed ? workshop.describe(null) : undefined);

  useEffect(() => {
    if (!hasAnswers) return undefined;
    const noteShown = (): void =>
      puzzles?.forEach(({ view, setup }) => view.saves.knowledge(setup)?.noteShown());
    addEventListener('beforeprint', noteShown);
    return () => removeEventListener('beforeprint', noteShown);
  }, [puzzles, hasAnswers]);

  return (
    <PageFrame
      title={t`Print a booklet`}
      exit={{ label: t`Pack`, to: packPath(data) }}
      className="print-page"
    >
      <div className="grid items-start gap-6 lg:grid-cols-[21rem_minmax(0,1fr)]">
        <div className="grid gap-3 lg:sticky lg:top-4">
          <form aria-label={t`What to print`} className="card grid grid-cols-2 gap-3 p-3">
            <Select
              label={t`Puzzles a page`}
              value={per}
              options={wholeRange([1, MOST_A_PAGE]).map((each) => [each, each])}
              onChange={(value) => setPer(Number(value))}
            />
            <Select label={t`Paper`} value={size} options={Object.entries(PAPER_SIZES)} onChange={setSize} />
            <Toggle checked={hasAnswers} onChange={setHasAnswers}>{t`Answers at the back`}</Toggle>
          </form>
          <PrintButton isReady={puzzles !== undefined} problem={problem} />
          {problem && <Alert>{problem}</Alert>}
          {hasAnswers && (
            <p className="text-sm text-muted">{t`The answers are only on paper. Once you print them, your own wins on these puzzles count as helped.`}</p>
          )}
          {isLoopback(location.hostname) && (
            <p className="text-sm text-muted">{t`A phone cannot open these QR codes, as ${location.hostname} means this device.`}</p>
          )}
          {!puzzles && !problem && (
            <label className="grid text-sm">
              {t`Making puzzle ${Math.min(made + 1, readings.length)} of ${readings.length}…`}
              <progress className="w-full accent-accent" value={made} max={readings.length} />
            </label>
          )}
        </div>
        {puzzles && (
          <Sheets
            title={pack.title}
            about={isolated(inPuzzles(puzzles.length))}
            puzzles={puzzles}
            per={per}
            size={size}
            cover={<Cover pack={pack} puzzles={puzzles} />}
            answers={hasAnswers ? 'on-paper' : 'none'}
          />
        )}
      </div>
    </PageFrame>
  );
}

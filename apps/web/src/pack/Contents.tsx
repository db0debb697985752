import { t } from '@lingui/core/macro';
import { isSame } from '@parlour/play';
import { checkPack, packLink, type Pack } from '@parlour/play/pack';
import { keepPack, keptPacks, packOf } from '@parlour/play/packs';
import { watchShelf } from '@parlour/play/shelf';
import { isolated } from '@parlour/play/words';
import {
  Alert,
  announce,
  Banner,
  Button,
  copyText,
  describeBest,
  PageFrame,
  useStore,
  useTask,
} from '@parlour/ui';
import { useWorkshop } from '@parlour/ui/packs';
import { useEffect, useReducer, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { editorPath, packPath, PACKS, puzzlePath } from './address.ts';
import { nameOf, standingOn, useReadings, type Reading } from './puzzles.ts';
import { ShareDialog } from './ShareDialog.tsx';
import { Tile } from './Tile.tsx';

function describeStanding({ open, problem }: Reading): string | undefined {
  const { best, isBegun } = standingOn(open);
  if (problem) return t`Cannot be played`;
  return open && best ? describeBest(best, open.view.words.result) : isBegun ? t`In progress` : undefined;
}

/** It tells how each puzzle went, never how it is solved. */
function summaryOf({ title, puzzles }: Pack, readings: Reading[], tally: string): string {
  const lines = readings.map((reading, at) => {
    const star = standingOn(reading.open).best?.perfect ? ' ★' : '';
    return `${at + 1}. ${isolated(nameOf(puzzles[at], at, reading.open))} · ${describeStanding(reading) ?? t`Not solved`}${star}`;
  });
  return [`Parlour · ${isolated(title)}`, tally, ...lines].join('\n');
}

/** A pack's own page: its puzzles, and how far the player is. */
export function Contents({ pack, data }: { pack: Pack; data: string }): ReactElement {
  const [, navigate] = useLocation();
  const [isSharing, setSharing] = useState(false);
  const workshop = useWorkshop();
  const { run, alert } = useTask((error) => t`The pack was not kept. ${workshop.describe(error)}`);
  const readings = useReadings(workshop, pack.puzzles);
  const own = useStore(keptPacks).find((kept) => isSame(packOf(kept), pack));
  // A puzzle may be won in another tab, or on another device.
  const [, redraw] = useReducer((count) => count + 1, 0);
  useEffect(() => watchShelf(redraw), []);

  const standings = readings.map(({ open }) => standingOn(open));
  const solved = standings.filter(({ best }) => best).length;
  const total = readings.length;
  const tally = t`${solved} of ${total} solved`;
  const next = readings.findIndex(({ problem }, at) => !problem && !standings[at].best);
  const problem = readings.find((reading) => reading.problem)?.problem;
  const isRead = readings.every(({ open, problem }) => open ?? problem);
  const copy = isRead && solved > 0 && (
    <Button
      look={solved === total ? 'primary' : 'plain'}
      onClick={() => void copyText(summaryOf(pack, readings, tally), t`Summary copied.`)}
    >
      {t`Copy summary`}
    </Button>
  );
  useEffect(
    () => void (solved === total && announce(t`Pack complete.`, { spokenOnly: true })),
    [solved, total],
  );

  async function keep(): Promise<void> {
    const checked = await checkPack(pack, workshop.open);
    keepPack(checked);
    announce(t`Kept among your packs.`, { sound: 'mark' });
    // A link that was written by other means may not be in the standard text.
    if (!isSame(checked, pack)) navigate(packPath(await packLink(checked)), { replace: true });
  }

  return (
    <PageFrame title={pack.title} lead={tally} exit={{ label: t`Packs`, to: PACKS }}>
      <div className="grid grid-cols-1 gap-4">
        {solved === total && (
          <div className="max-w-md">
            <Banner title={t`Pack complete`} actions={copy}>
              {t`Solved without help: ${standings.filter(({ best }) => !best?.assisted).length} of ${total}.`}
            </Banner>
          </div>
        )}
        <div className="flex flex-wrap gap-2">
          {next >= 0 && (
            <Button look="primary" icon="next" onClick={() => navigate(puzzlePath(data, next))}>
              {solved > 0 || standings[next].isBegun ? t`Continue` : t`Start`}
            </Button>
          )}
          <Button icon="share" onClick={() => setSharing(true)}>{t`Share`}</Button>
          <Button onClick={() => navigate(packPath(data, 'print'))}>{t`Print`}</Button>
          <Button
            icon={own ? 'edit' : 'plus'}
            onClick={() => (own ? navigate(editorPath(own.id)) : run(keep))}
          >
            {own ? t`Edit` : t`Keep`}
          </Button>
          {solved < total && copy}
        </div>
        {alert || (problem && <Alert>{problem}</Alert>)}
        <ol aria-label={t`Puzzles`} className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {readings.map((reading, at) => (
            <Tile
              key={at}
              at={at}
              name={nameOf(pack.puzzles[at], at, reading.open)}
              href={puzzlePath(data, at)}
              reading={reading}
              standing={describeStanding(reading)}
              isBegun={standings[at].isBegun}
              isSolved={Boolean(standings[at].best)}
              isPerfect={standings[at].best?.perfect}
            />
          ))}
        </ol>
      </div>
      {isSharing && <ShareDialog pack={pack} onClose={() => setSharing(false)} />}
    </PageFrame>
  );
}

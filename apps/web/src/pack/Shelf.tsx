import { t } from '@lingui/core/macro';

import { MOST_PUZZLES, packLink, type Pack } from '@parlour/play/pack';
import { keepPack, keptPacks, packOf, packRecord, type KeptPack } from '@parlour/play/packs';

import {
  Button,
  dateTouched,
  FileButton,
  Icon,
  KeptRow,
  PageFrame,
  useDeletion,
  useLoaded,
  useStore,
  useTask,
} from '@parlour/ui';
import { inPuzzles, NEW_PACK, useWorkshop } from '@parlour/ui/packs';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { cards } from '../catalogue.ts';
import { editorPath, packPath } from './address.ts';
import { loadLessons, packInFile, packOfLesson } from './sources.ts';

function Row({
  kept,
  onPick,
  onHold,
}: {
  kept: KeptPack & { id: string };
  onPick(): void;
  onHold(): void;
}): ReactElement {
  const { isDeleted, onToggle } = useDeletion(packRecord(kept.id));
  return (
    <KeptRow
      name={kept.title}
      facts={[inPuzzles(kept.items.length), dateTouched(kept.touched)]}
      picture={
        <span className="level-number">
          <Icon name="levels" />
        </span>
      }
      isDeleted={isDeleted}
      onPick={onPick}
      onToggle={() => {
        onHold();
        onToggle();
      }}
    />
  );
}

/** The player's own packs, and those that come with Parlour. */
export function Shelf(): ReactElement {
  const [, navigate] = useLocation();
  const workshop = useWorkshop();
  const { run, alert } = useTask((error) => workshop.describe(error));
  const { value: lessons = [] } = useLoaded(workshop.games, loadLessons);
  const stored = useStore(keptPacks);
  // A deleted pack keeps its row while this page is open, so that it can be put back.
  const [held, setHeld] = useState<typeof stored>([]);
  const packs = [...stored, ...held]
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at)
    .sort((a, b) => b.touched - a.touched);

  const show = async (pack: Pack): Promise<void> => navigate(packPath(await packLink(pack)));

  function pick(kept: (typeof stored)[number]): void {
    // No link holds an empty pack, or one that two devices have filled past the limit.
    if (kept.items.length === 0 || kept.items.length > MOST_PUZZLES) navigate(editorPath(kept.id));
    else run(() => show(packOf(kept)));
  }

  return (
    <PageFrame
      title={t`Packs`}
      lead={t`Puzzles in the order that you choose, sent as one link or printed as a booklet.`}
    >
      <div className="grid max-w-2xl grid-cols-1 gap-3">
        <div className="flex flex-wrap gap-2">
          <Button
            look="primary"
            icon="plus"
            onClick={() => navigate(editorPath(keepPack({ title: NEW_PACK, puzzles: [] })))}
          >
            {t`New pack`}
          </Button>
          <FileButton
            onFile={(file) => run(() => packInFile(workshop, file).then(show))}
          >{t`Open a file`}</FileButton>
        </div>
        {alert}
        {packs.length > 0 && (
          <>
            <h2 className="mt-3 font-display text-xl">{t`Your packs`}</h2>
            <ul className="level-list">
              {packs.map((kept) => (
                <Row
                  key={kept.id}
                  kept={kept}
                  onPick={() => pick(kept)}
                  onHold={() => setHeld([kept, ...held])}
                />
              ))}
            </ul>
          </>
        )}
      </div>
      <h2 className="mt-7 font-display text-xl">{t`Packs that teach`}</h2>
      <p className="mb-3 text-sm text-muted">{t`Play one as it is, or keep it and make it your own.`}</p>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {lessons.map((lesson) => {
          const card = cards.get(lesson.entry.id);
          return (
            <li
              key={lesson.id}
              className="card relative flex items-center gap-3 p-2.5 hover:border-edge hover:shadow-lg"
            >
              <div className="still-picture aspect-3/2 w-[96px] overflow-hidden rounded-lg">
                {card && <card.Picture />}
              </div>
              <div className="grid min-w-0 grid-cols-1 gap-0.5">
                <button
                  type="button"
                  className="cursor-pointer text-start font-display text-lg/tight after:absolute after:inset-0"
                  onClick={() => run(() => packOfLesson(workshop, lesson).then(show))}
                >
                  {lesson.title}
                </button>
                <p className="text-sm">{lesson.about}</p>
                <p className="caption">{`${lesson.entry.title} · ${inPuzzles(lesson.levels.length)}`}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </PageFrame>
  );
}

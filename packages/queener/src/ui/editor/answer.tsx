// The editor shows a board's queens, which is help for anyone who then plays it.
import { t } from '@lingui/core/macro';
import { knowledgeOf } from '@parlour/play/storage';
import { announce, CommandButton } from '@parlour/ui';
import { useActions } from 'koota/react';
import { useEffect, type ReactNode } from 'react';
import { draftActions, isVeiled, solutionsIn, type Finding } from '../../ecs/drafting.ts';
import { id } from '../../game.ts';
import { boardTextOf, draftIn, lackOf, type Draft } from '../../rules/play/draft.ts';
import { whileInView } from '../game/useClock.ts';
import { describeVerdict } from './words.ts';

const boardsOf = (...drafts: (Draft | null | undefined)[]): string[] => [
  ...new Set(drafts.flatMap((draft) => (draft && !lackOf(draft) ? boardTextOf(draft) : []))),
];

/** Veils it if the player is still at this board, or at the one that it was made from, whose answer is much the same. */
export async function veiled(finding: Finding, origin: string, draft: Draft): Promise<Finding> {
  if (!(finding instanceof Object) || finding.solutions.length === 0) return finding;
  for (const board of boardsOf(draftIn(origin), draft)) {
    const known = knowledgeOf(id, board);
    const { touched, by } = await known.whenLoaded(known.read);
    if (touched > 0 && by.every((way) => way.startsWith('helped'))) return { ...finding, isVeiled: true };
  }
  return finding;
}

/** Notes an answer that is on show. A veiled one can be asked for, and meanwhile its board's clock runs. */
export function useAnswer(
  origin: string,
  draft: Draft | undefined,
  finding: Finding,
): { show?(): void; note: ReactNode } {
  const { assess } = useActions(draftActions);
  const count = solutionsIn(finding)?.length ?? 0;
  const isHidden = isVeiled(finding);
  const [first] = boardsOf(draftIn(origin));
  // A designer passes through many boards with several solutions, which are nobody's puzzle.
  const [own] = boardsOf(count === 1 || isHidden ? draft : null);

  useEffect(() => {
    const boards = [...new Set([first, own])].filter(Boolean).map((board) => knowledgeOf(id, board));
    if (count === 0) return undefined;
    if (!isHidden) return void boards.forEach((known) => known.noteShown());
    let seconds = 0;
    return whileInView(
      () => seconds++,
      (part) => {
        for (const known of boards) known.noteTime(known.read().seconds + seconds + part);
        seconds = 0;
      },
    );
  }, [first, own, count, isHidden]);

  function show(): void {
    if (!draft || !(finding instanceof Object)) return;
    const shown = { ...finding, isVeiled: false };
    assess(shown);
    announce(t`The queens are shown.`, { sound: 'hint', heard: describeVerdict(draft, shown) });
  }

  if (isHidden)
    return {
      show,
      note: <CommandButton command="answer">{t`Show the answer (counts as help)`}</CommandButton>,
    };
  const isAsOpened = count > 0 && first !== undefined && first === boardsOf(draft)[0];
  return {
    note: isAsOpened && (
      <p className="px-1 text-sm text-muted">{t`With its answer shown, your win on this board counts as helped.`}</p>
    ),
  };
}

import { t } from '@lingui/core/macro';
import { isSame, type Make } from '@parlour/play';
import { Assessment, type DraftLedger, type Sheet } from '@parlour/play/editor';
import { put } from '@parlour/play/ecs';
import { capitalised } from '@parlour/play/words';
import { useTrait, useWorld } from 'koota/react';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { navigate } from 'wouter/use-browser-location';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { gamePage } from '../game/gamePage.tsx';
import type { GamePage, Session, View } from '../game/view.ts';
import { useWorker } from '../session/useWorker.tsx';
import { inWords, type Desk, type Editor, type Verdict } from './editor.ts';

/** Long enough that a held key or a stroke asks only about where it stops. */
const PAUSE_MS = 100;

const UNCHECKED = t`This board may not be playable: it has not been checked yet.`;
const CHECKING: Verdict = { title: t`Checking…`, detail: '', warning: UNCHECKED };
const STOPPED: Verdict = {
  title: t`Undecided`,
  detail: t`The check did not finish. It runs again after your next change.`,
  warning: UNCHECKED,
};

/** Has each board that is ready examined, in a worker that no other job interrupts. */
function useVerdict(
  editor: Editor,
  state: unknown,
  board: string,
): { finding?: unknown; verdict: Verdict; progress: ReactNode; retry?(): void } {
  const world = useWorld();
  const { run, cancel, progress } = useWorker<Make<Sheet>>(editor.solver, editor.words.explain);
  const assessment = useTrait(world, Assessment);
  const glance = editor.glance(state);
  const isDue = !glance && assessment?.board !== board;

  const examine = useEffectEvent(async (isWanted: () => boolean) => {
    let found: unknown;
    await run(
      t`Checking`,
      (solver) => editor.examine(solver, state),
      (finding) => void (found = finding),
    );
    if (!isWanted()) return;
    put(world, Assessment, { board, finding: found });
  });
  useEffect(() => {
    if (!isDue) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => void examine(() => isWanted), PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      cancel();
    };
  }, [isDue, board, cancel]);

  if (glance || isDue) return { verdict: glance ?? CHECKING, progress };
  const finding = assessment?.finding;
  if (finding === undefined) return { verdict: STOPPED, progress, retry: () => put(world, Assessment, {}) };
  return { finding, verdict: editor.verdict(state, finding), progress };
}

function useDesk(editor: Editor, session: Session<Sheet, Make<Sheet>>): Desk {
  const { drafts, boards, words } = editor;
  const world = useWorld();
  const actions = drafts.history.actions(world);
  const played = useTrait(world, drafts.history.Played);
  const [state, bare] = useMemo(() => {
    const now = played && actions.state();
    return [now, drafts.sheetIn(now, actions.round())];
  }, [played, actions, drafts]);
  const { finding, verdict, progress, retry } = useVerdict(editor, state, bare.board);
  const sheet = editor.complete?.(bare, finding) ?? bare;
  const [askedFor, setAskedFor] = useState<string>();
  const isShown = askedFor === session.slot && verdict.answer !== undefined;

  // The board that it was made from has much the same answer. One that is not sound is nobody's puzzle.
  const noteShown = useEffectEvent(() => {
    for (const seen of verdict.isSound ? [session.setup, sheet] : [session.setup]) {
      const known = editor.knowledge?.(seen);
      void known?.whenLoaded(known.noteShown);
    }
  });
  useEffect(() => void (isShown && noteShown()), [isShown, sheet.board]);

  return {
    editor,
    session,
    state,
    sheet,
    finding,
    verdict,
    progress,
    puzzle: verdict.isUnplayable ? undefined : boards.fieldsOf(sheet),
    isShown,
    toggleAnswer() {
      if (!verdict.answer) return announceRefusal(t`There is no answer to show.`);
      setAskedFor(isShown ? undefined : session.slot);
      if (isShown) announce(t`The answer is hidden.`);
      else
        announce(t`The answer is shown, so your win on this board counts as helped.`, {
          sound: 'hint',
          heard: verdict.answer,
        });
    },
    sayVerdict() {
      retry?.();
      announce(retry ? CHECKING.title : isShown ? `${inWords(verdict)} ${verdict.answer}` : inWords(verdict));
    },
    edit(edit) {
      const outcome = actions.play(edit);
      if (!outcome.ok) return outcome.reason;
      return void announce(capitalised(words.edit(outcome.state, edit)), { sound: 'move' });
    },
    rename: (name) => void (name !== sheet.name && actions.amend({ name })),
    open: (job) =>
      session.open((solver) => {
        const found = job(solver);
        return found instanceof Promise ? found.then(drafts.untouched) : drafts.untouched(found);
      }),
    adopt() {
      if (!session.params.has('board')) return;
      navigate(location.pathname, { replace: true });
      void session.open(() => session.setup);
    },
  };
}

function viewOf(editor: Editor): View<Sheet, unknown, DraftLedger> {
  const { drafts, boards, words } = editor;
  const first = editor.blank();

  /** A link to the board that a draft has reached, as the game's is after Try it, leads back to that draft. */
  function linked(read: Sheet, link: URLSearchParams): Sheet {
    const sheet = editor.linked?.(read, link) ?? read;
    const given = editor.fields.filter((name) => link.has(name));
    const bare = editor.bare && boards.fieldsOf(editor.bare(sheet));
    const own = drafts.list().find((draft) => {
      const fields = boards.fieldsOf(draft.sheet);
      return isSame(fields, bare) || given.every((name) => fields[name] === link.get(name));
    });
    return own?.opened ?? drafts.untouched(sheet);
  }

  return {
    puzzle: { fields: editor.fields, write: boards.fieldsOf, first },
    solver: editor.solver,
    saves: drafts.saves,
    keymap: editor.keymap,
    adapt: (sheet, link) => (link ? linked(sheet, link) : sheet === first ? drafts.untouched(sheet) : sheet),
    onOpened: editor.onOpened,
    words: {
      explain: words.explain,
      // Its size may have changed since it was opened, so that is told with how it stands.
      detail: () => t`a draft`,
      goal: words.goal,
      standing: (world) => words.standing(drafts.history.actions(world).state()),
      move: (world, edit) => words.edit(drafts.history.actions(world).state(), edit),
      // A draft is never won.
      result: () => '',
    },
  };
}

/** An editor's page: `Screen`, which draws an `EditorFrame`, once the address's draft is in its world. */
export function editorPage<S extends Sheet, State, Edit, Reason, Api extends Make<S>, Finding>(
  own: Editor<S, State, Edit, Reason, Api, Finding>,
  Screen: ComponentType<{ desk: Desk<S, State, Edit, Reason, Api, Finding> }>,
): GamePage {
  // The frame only hands a game's drafts and findings back to it, so their types end here.
  const editor = own as unknown as Editor;
  function Open({ session }: { session: Session<Sheet, Make<Sheet>> }): ReactElement {
    return (
      <Screen desk={useDesk(editor, session) as unknown as Desk<S, State, Edit, Reason, Api, Finding>} />
    );
  }
  return gamePage(viewOf(editor), Open);
}

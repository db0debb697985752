import { t } from '@lingui/core/macro';
import { queryOf, type Make } from '@parlour/play';
import type { Sheet } from '@parlour/play/editor';
import { useWorld } from 'koota/react';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { announce, announceRefusal } from '../feedback/announce.ts';
import { copyText } from '../feedback/takeAway.ts';
import type { GameFrameProps } from '../frame/GameFrame.tsx';
import { PuzzleFrame } from '../game/PuzzleFrame.tsx';
import type { Session } from '../game/view.ts';
import { CommandButton } from '../keys/CommandButton.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { useLinkTo } from '../site.ts';
import { inWords, type Desk } from './editor.ts';
import { ExportSheet, ImportSheet, KeepForm } from './forms.tsx';
import { Shelf } from './Shelf.tsx';
import './editor.css';

const DIALOGS = { keep: t`Keep this board`, import: t`Import a board`, export: t`Export` };

type Given = 'help' | 'handlers' | 'children';

interface EditorFrameProps<Own> extends Pick<GameFrameProps, Given>, Partial<Omit<GameFrameProps, Given>> {
  desk: Own;
  /** They stand under the verdict, where there is room. */
  figures?: ReactNode;
  /** Sizes and the like: beside the board where there is room, and otherwise in the menu. */
  options?: ReactNode;
  /** Buttons for what can be done about the verdict. */
  offers?: ReactNode;
  /** Takes the place of Try it. */
  trial?: ReactNode;
  /** Goes with Try it, in the history entry of the game's page. */
  carried?: object;
}

function VerdictCard({ verdict, finding }: Pick<Desk, 'verdict' | 'finding'>): ReactElement {
  const { title, detail, isSound } = verdict;
  const [first] = useState(finding);
  const tell = useEffectEvent(() => announce(inWords(verdict), { spokenOnly: true }));
  useEffect(() => void (finding !== undefined && finding !== first && tell()), [finding, first]);
  return (
    <section aria-label={t`Verdict`} className="card editor-verdict" data-sound={isSound || undefined}>
      <h2>{title}</h2>
      <p>{detail}</p>
    </section>
  );
}

/** A `PuzzleFrame` for a draft. A prop that is given replaces the frame's; handlers, notes and the menu join it. */
export function EditorFrame<S extends Sheet, State, Edit, Reason, Api extends Make<S>, Finding>(
  all: EditorFrameProps<Desk<S, State, Edit, Reason, Api, Finding>>,
): ReactElement {
  const { desk, figures, options, offers, trial, carried, ...props } =
    all as unknown as EditorFrameProps<Desk>;
  const { editor, session, sheet, verdict, puzzle, isShown } = desk;
  const { game, editorPath, fieldsOf } = editor.boards;
  const gamePath = `/${game.id}`;
  const { restart } = editor.drafts.history.actions(useWorld());
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const [, navigate] = useLocation();
  const linkTo = useLinkTo();
  const link = (): string => linkTo(puzzle ? gamePath : editorPath, puzzle ?? fieldsOf(sheet));
  const warning = puzzle
    ? verdict.warning
    : t`This board cannot be played yet, so its link opens the editor.`;
  const close = (): void => setDialog(undefined);

  function play(): void {
    if (!puzzle) return announceRefusal(inWords(verdict));
    desk.adopt();
    navigate(`${gamePath}?${queryOf(puzzle)}`, { state: carried });
  }

  function share(): void {
    // Said at once as well, in case the browser will not copy and the link is offered in a field.
    if (warning) announceRefusal(warning);
    void copyText(link(), warning && t`${warning} Link copied.`);
  }

  const optionsFor = (shown: string): ReactNode =>
    options && <div className={`col-span-full ${shown}`}>{options}</div>;
  return (
    <>
      <PuzzleFrame
        session={session as Session}
        subtitle={sheet.name}
        exit={{ label: game.title, to: gamePath }}
        packable={puzzle && (() => ({ game: game.id, fields: { title: sheet.name, ...puzzle } }))}
        restartLabel={t`Revert`}
        levelsTitle={t`My boards`}
        levels={(closeShelf) => <Shelf desk={desk} close={closeShelf} />}
        progress={session.worker.progress ?? desk.progress}
        stats={
          <>
            <VerdictCard verdict={verdict} finding={desk.finding} />
            {figures && <div className="hidden wide:contents">{figures}</div>}
          </>
        }
        brief={undefined}
        teachesKeys={verdict.isUnplayable}
        controls={
          <>
            {optionsFor('wide-only')}
            <CommandButton command="undo" />
            <CommandButton command="redo" />
            <CommandButton command="keep" icon="star" className="wide-only">{t`Keep`}</CommandButton>
            {trial ?? (
              <CommandButton command="play" look="primary" icon="next">
                {t`Try it`}
              </CommandButton>
            )}
          </>
        }
        {...props}
        className={`editor ${props.className}`}
        handlers={{
          play,
          share,
          verdict: desk.sayVerdict,
          answer: desk.toggleAnswer,
          keep: () => setDialog('keep'),
          import: () => setDialog('import'),
          export: () => setDialog('export'),
          next: () => desk.open(() => editor.blank(desk.state)),
          restart: () =>
            restart()
              ? announce(t`The board is back as it was opened.`, { sound: 'undo' })
              : announce(t`The board is as it was opened.`),
          ...props.handlers,
        }}
        notes={
          <>
            <div className="editor-offers">
              {offers}
              {verdict.answer && (
                <CommandButton command="answer">
                  {isShown ? (
                    t`Hide the answer`
                  ) : (
                    <span className="grid leading-4 wide:text-start">
                      {t`Show the answer`}{' '}
                      <small className="text-xs font-normal text-muted">{t`It counts as help`}</small>
                    </span>
                  )}
                </CommandButton>
              )}
            </div>
            {props.notes}
          </>
        }
        menu={
          <>
            <CommandButton command="keep" icon="star">{t`Keep`}</CommandButton>
            <CommandButton command="next">{t`New board`}</CommandButton>
            <CommandButton command="import">{t`Import`}</CommandButton>
            {props.menu}
          </>
        }
        shareMenu={<CommandButton command="export">{t`Export`}</CommandButton>}
        moreMenu={optionsFor('narrow-only')}
      />
      {dialog && (
        <Dialog small={dialog === 'keep'} title={DIALOGS[dialog]} onClose={close}>
          {dialog === 'keep' && <KeepForm desk={desk} close={close} />}
          {dialog === 'import' && <ImportSheet desk={desk} close={close} />}
          {dialog === 'export' && <ExportSheet desk={desk} link={link()} warning={warning} />}
        </Dialog>
      )}
    </>
  );
}

import { t } from '@lingui/core/macro';
import type { Fields } from '@parlour/play';
import { cursorActions, GridShape, need } from '@parlour/play/ecs';
import { FULL_STOP } from '@parlour/play/words';
import { useActions, useTrait, useWorld } from 'koota/react';
import {
  use,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useLocation } from 'wouter';
import { BOARD_TEXT_ID, BoardText, readAloud, type BoardSection } from '../board/BoardText.tsx';
import { cellId, cellName, focusGameArea, returnFocusAfterClick, reveal } from '../board/focus.ts';
import { GameArea } from '../board/GameArea.tsx';
import { useCursorHandlers } from '../board/useCursorHandlers.ts';
import { CommandsDialog } from '../commands/CommandsDialog.tsx';
import type { Entry } from '../commands/entries.ts';
import { announce, repeatLastMessage } from '../feedback/announce.ts';
import { Announcer } from '../feedback/Announcer.tsx';
import { copyText } from '../feedback/takeAway.ts';
import { Notices } from '../feedback/Notices.tsx';
import { CommandButton, Unwanted } from '../keys/CommandButton.tsx';
import { CommandsContext, useCommands } from '../keys/Commands.ts';
import type { Handlers, Keymap } from '../keys/keymap.ts';
import { usePageKeys } from '../keys/usePageKeys.ts';
import { lazyPart } from '../lazyPart.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { GameHeader } from './GameHeader.tsx';
import type { Exit } from './Header.tsx';
import { HelpSheet, useSiteHandlers } from './siteCommands.tsx';
import { KeyGuide, SpokenKeyGuide } from '../keys/Keys.tsx';
import { useLinkTo } from '../site.ts';
import { useMedia } from '../watch.ts';
import type { MenuPage, Menus } from './MenuSheet.tsx';
import { Notes } from './panel.tsx';

export interface GameFrameProps extends Menus {
  title: string;
  /** The name of the board in play. */
  subtitle?: string;
  /** The game's own class, which can set `--accent` and, for phones, `--stage-height`. */
  className?: string;
  exit?: Exit;
  keymap: Keymap;
  /** By binding id, the game's own and shared ones alike. They replace the frame's. */
  handlers: Handlers;
  /** The rules, for the help sheet. */
  help: ReactNode;
  levels?(close: () => void): ReactNode;
  levelsTitle?: string;
  /** Called as a sheet covers the board, for a game with a clock to stop. */
  onCover?(): void;
  /** The query of a link to this board, on `sharePath` or else this page. */
  share?(): Record<string, string>;
  sharePath?: string;
  /** The puzzle for "Add to a pack", whose own game checks it then. */
  packable?(): { game: string; fields: Fields };
  /** Keeps Redo out of sight, as nothing has been undone. */
  hidesRedo?: boolean;
  /** Offers to enlarge a `square-board`, where its cells are too small to touch. */
  zoomable?: boolean;

  /** The whole board in words, to be read out or browsed. */
  boardText?(): BoardSection[];
  /** The cell whose name has these numbers. Left out, they are a row and a column, from 1. */
  cellNumbered?(numbers: number[]): number | undefined;
  stats: ReactNode;
  /** A sentence or two on this board, seen beside it and heard on entering it. */
  brief?: ReactNode;
  /** Shows the keymap's basic keys under the brief. */
  teachesKeys?: boolean;
  /** The result, once there is one. */
  banner?: ReactNode;
  /** What goes with the message, such as a hint's "Show why" or an inspector. */
  notes?: ReactNode;
  /** What a tap on the board puts down. */
  palette?: ReactNode;
  /** The few that any move may need: on a phone at most four, Zoom included. `wide-only` hides one there. */
  controls: ReactNode;
  alert?: ReactNode;
  /** A slow job's progress bar. */
  progress?: ReactNode;
  /** The scene. */
  children: ReactNode;
}

type Sheet = 'help' | 'levels' | 'commands' | 'pack' | MenuPage;

const MENU_TITLES: Record<MenuPage, string> = { menu: t`Menu`, share: t`Share`, more: t`More` };
const isMenu = (sheet: Sheet | null): sheet is MenuPage => sheet !== null && sheet in MENU_TITLES;

const FINGER_PX = 44;

const MenuSheet = lazyPart(() => import('./MenuSheet.tsx'));
const AddToPack = lazyPart(() => import('../packs/AddToPack.tsx'), { isRare: true });

/** Everything round a board: header, keys, GameArea, side panel and sheets. */
export function GameFrame(props: GameFrameProps): ReactElement {
  const { title, keymap, levels, levelsTitle = t`Levels`, share, zoomable, boardText } = props;
  const world = useWorld();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [isZoomed, setZoomed] = useState(false);
  const span = (useTrait(world, GridShape)?.columns ?? 0) * FINGER_PX;
  // With what the page and the board's rim take round it.
  const isCramped = useMedia(`(max-width: ${span + 48}px), (max-height: ${span + 112}px)`);
  const { cursor, setCursor } = useActions(cursorActions);
  const [path] = useLocation();
  const linkTo = useLinkTo();
  const latestText = useRef(boardText);
  useLayoutEffect(() => void (latestText.current = boardText));
  const describeBoard = useCallback(() => latestText.current?.() ?? [], []);
  // A sheet's own button may just have opened another.
  const closer = (which: Sheet) => (): void => setSheet((open) => (open === which ? null : open));

  function toggleZoom(): void {
    setZoomed(!isZoomed);
    announce(isZoomed ? t`Zoomed out.` : t`Zoomed in.`, { spokenOnly: true });
    reveal(cellId(cursor()), 'center');
  }

  function openSheet(which: Sheet): void {
    props.onCover?.();
    setSheet(which);
  }

  function cellEntry(numbers: number[]): Entry | undefined {
    const { columns, count } = need(world, GridShape);
    const [row, column] = numbers;
    const isOnBoard = numbers.length === 2 && column >= 1 && column <= columns;
    const index = props.cellNumbered
      ? props.cellNumbered(numbers)
      : isOnBoard
        ? (row - 1) * columns + column - 1
        : -1;
    if (index === undefined || index < 0 || index >= count) return undefined;
    return { label: cellName(index), kind: t`Go there`, run: () => void setCursor(index) };
  }

  const handlers: Handlers = {
    ...useCursorHandlers(),
    ...useSiteHandlers(openSheet),
    again: repeatLastMessage,
    menu: () => openSheet('menu'),
    levels: levels && (() => openSheet('levels')),
    share: share && (() => void copyText(linkTo(props.sharePath ?? path, share()))),
    pack: props.packable && (() => openSheet('pack')),
    zoom: zoomable ? toggleZoom : undefined,
    readBoard: boardText && (() => announce(readAloud(boardText()), { spokenOnly: true })),
    boardText: boardText && (() => document.getElementById(BOARD_TEXT_ID)?.focus()),
    ...props.handlers,
  };
  const commands = useCommands(keymap, handlers, levelsTitle);
  usePageKeys(commands, true);
  const barred = use(Unwanted);
  const unwanted = useMemo(() => (props.hidesRedo ? [...barred, 'redo'] : barred), [barred, props.hidesRedo]);

  return (
    <CommandsContext value={commands}>
      <div
        role="presentation"
        className={`game-frame ${props.className ?? ''}`}
        onClick={returnFocusAfterClick}
      >
        <GameHeader title={title} subtitle={props.subtitle} exit={props.exit} levelsTitle={levelsTitle} />
        <main className="game-main" data-zoomed={(zoomable && isZoomed) || undefined}>
          <button type="button" tabIndex={-1} className="sr-only" onClick={focusGameArea}>
            {t`Enter the board. If its keys do nothing, put your screen reader in focus mode.`}
          </button>
          <GameArea describedBy="game-name game-brief game-keys">{props.children}</GameArea>
          <div className="game-side">
            <div className="game-stats">{props.stats}</div>
            <Notes>
              {props.progress}
              {props.banner}
              <div className="game-brief">
                <div id="game-brief">{props.brief}</div>
                {props.teachesKeys && <KeyGuide />}
              </div>
              <Announcer className="game-message" />
              {props.notes}
            </Notes>
            {props.palette && <div className="game-palette">{props.palette}</div>}
            <div className="game-controls">
              <Unwanted value={unwanted}>{props.controls}</Unwanted>
              {zoomable && (isCramped || isZoomed) && (
                <CommandButton command="zoom" icon="zoom" aria-pressed={isZoomed}>
                  {t`Zoom`}
                </CommandButton>
              )}
            </div>
          </div>
          <p id="game-name" hidden>{`${props.subtitle || title}${FULL_STOP}`}</p>
          <SpokenKeyGuide id="game-keys" />
          {boardText && <BoardText describe={describeBoard} />}
          <Notices>{props.alert}</Notices>
        </main>
        {sheet === 'help' && (
          <HelpSheet title={t`How to play ${title}`} onClose={closer('help')}>
            {props.help}
          </HelpSheet>
        )}
        {sheet === 'levels' && (
          <Dialog title={levelsTitle} onClose={closer('levels')}>
            {levels?.(closer('levels'))}
          </Dialog>
        )}
        {isMenu(sheet) && (
          <Dialog key={sheet} small title={MENU_TITLES[sheet]} onClose={closer(sheet)}>
            <Unwanted value={unwanted}>
              <MenuSheet
                {...props}
                page={sheet}
                levelsTitle={levelsTitle}
                onTurn={setSheet}
                onClose={closer(sheet)}
              />
            </Unwanted>
          </Dialog>
        )}
        {sheet === 'pack' && props.packable && (
          <Dialog small title={t`Add to a pack`} onClose={closer('pack')}>
            <AddToPack {...props.packable()} close={closer('pack')} />
          </Dialog>
        )}
        {sheet === 'commands' && <CommandsDialog cellEntry={cellEntry} onClose={closer('commands')} />}
      </div>
    </CommandsContext>
  );
}

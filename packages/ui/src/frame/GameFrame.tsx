import { cursorActions } from '@parlour/play/ecs';
import { useActions } from 'koota/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { cellId, GAME_AREA_ID, returnFocusAfterClick, reveal } from '../board/focus.ts';
import { GameArea } from '../board/GameArea.tsx';
import { useCursorHandlers } from '../board/useCursorHandlers.ts';
import { announce, repeatLastMessage } from '../feedback/announce.ts';
import { Announcer } from '../feedback/Announcer.tsx';
import { copyText } from '../feedback/clipboard.ts';
import { Notices } from '../feedback/Notices.tsx';
import { CommandButton } from '../keys/CommandButton.tsx';
import { CommandsContext, useCommands } from '../keys/Commands.ts';
import type { Handlers, Keymap } from '../keys/keymap.ts';
import { Dialog } from '../primitives/Dialog.tsx';
import { changeSettings, settings } from '../settings.ts';
import { useTheme } from '../theme.ts';
import { GameHeader } from './GameHeader.tsx';
import type { Exit } from './Header.tsx';
import { HelpSheet } from './HelpSheet.tsx';
import { useLinkTo } from './links.ts';

export interface GameFrameProps {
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
  /** Called as the help or the level list covers the board, for a game with a clock to stop. */
  onCover?(): void;
  /** The query of a link to this board, on `sharePath` or else this page. */
  share?(): Record<string, string>;
  sharePath?: string;
  /** Offers to enlarge a `square-board` whose cells may be too small to touch. */
  zoomable?: boolean;
  stats: ReactNode;
  /** A sentence or two on this board, seen beside it and heard on entering it. */
  brief?: ReactNode;
  /** The result, once there is one. */
  banner?: ReactNode;
  /** Laid out in two columns; `col-span-full` takes both. */
  controls: ReactNode;
  alert?: ReactNode;
  /** A slow job's progress bar. */
  progress?: ReactNode;
  /** The scene. */
  children: ReactNode;
}

function toggleMute(): void {
  const muted = !settings.read().muted;
  changeSettings({ muted });
  announce(muted ? 'Sound off.' : 'Sound on.', { sound: 'mark', spokenOnly: true });
}

/** Everything round a board: header, keys, GameArea, side panel, help and level list. */
export function GameFrame(props: GameFrameProps): ReactElement {
  const { title, keymap, levels, levelsTitle = 'Levels', share, zoomable } = props;
  const [sheet, setSheet] = useState<'help' | 'levels' | null>(null);
  const [isZoomed, setZoomed] = useState(false);
  const { cursor } = useActions(cursorActions);
  const [path] = useLocation();
  const linkTo = useLinkTo();
  const closeSheet = (): void => setSheet(null);

  function toggleZoom(): void {
    setZoomed(!isZoomed);
    announce(isZoomed ? 'Zoomed out.' : 'Zoomed in.', { spokenOnly: true });
    reveal(cellId(cursor()), 'center');
    // On a phone the button is far below the board.
    reveal(GAME_AREA_ID, 'end');
  }

  function openSheet(which: typeof sheet): void {
    props.onCover?.();
    setSheet(which);
  }

  const handlers: Handlers = {
    ...useCursorHandlers(),
    again: repeatLastMessage,
    mute: toggleMute,
    theme: useTheme().toggleTheme,
    help: () => openSheet('help'),
    levels: levels && (() => openSheet('levels')),
    share: share && (() => void copyText(linkTo(props.sharePath ?? path, share()), 'Link')),
    zoom: zoomable ? toggleZoom : undefined,
    ...props.handlers,
  };
  const commands = useCommands(keymap, handlers, levelsTitle);

  return (
    <CommandsContext value={commands}>
      <div
        role="presentation"
        className={`game-frame ${props.className ?? ''}`}
        onClick={returnFocusAfterClick}
      >
        <GameHeader title={title} subtitle={props.subtitle} exit={props.exit} levelsTitle={levelsTitle} />
        <main className="game-main" data-zoomed={(zoomable && isZoomed) || undefined}>
          <GameArea describedBy="game-brief game-keys">{props.children}</GameArea>
          <div className="game-side">
            <div className="game-stats">{props.stats}</div>
            <div id="game-brief" className="game-brief">
              {props.brief}
            </div>
            {props.banner}
            <Announcer className="game-message" />
            <div className="game-controls">
              {props.progress}
              {props.controls}
              {zoomable && (
                <CommandButton command="zoom" icon="zoom" aria-pressed={isZoomed}>
                  Zoom
                </CommandButton>
              )}
            </div>
          </div>
          <p id="game-keys" hidden>
            Arrow keys move. Press {commands.bindings.find(({ id }) => id === 'help')?.keys[0]} for the rules
            and keys.
          </p>
          <Notices>{props.alert}</Notices>
        </main>
        {sheet === 'help' && (
          <Dialog title={`How to play ${title}`} onClose={closeSheet}>
            <HelpSheet>{props.help}</HelpSheet>
          </Dialog>
        )}
        {sheet === 'levels' && (
          <Dialog title={levelsTitle} onClose={closeSheet}>
            {levels?.(closeSheet)}
          </Dialog>
        )}
      </div>
    </CommandsContext>
  );
}

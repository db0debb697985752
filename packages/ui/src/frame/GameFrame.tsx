import { lazy, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { returnFocusAfterClick } from '../board/focus.ts';
import { GameArea } from '../board/GameArea.tsx';
import { useCursorHandlers } from '../board/useCursorHandlers.ts';
import { announce, repeatLastMessage } from '../feedback/announce.ts';
import { Announcer } from '../feedback/Announcer.tsx';
import { copyText } from '../feedback/clipboard.ts';
import { Notices } from '../feedback/Notices.tsx';
import { CommandButton } from '../keys/CommandButton.tsx';
import { CommandsContext } from '../keys/Commands.ts';
import { activeBindings, type Handlers, type Keymap } from '../keys/keymap.ts';
import { Dialog } from '../primitives/Dialog.tsx';
import { changeSettings, settings } from '../settings.ts';
import { useTheme } from '../theme.ts';
import { useStore } from '../useStore.ts';
import { Header, type Exit } from './Header.tsx';
import { useLinkTo } from './links.ts';
import { Toolbar } from './Toolbar.tsx';

const HelpSheet = lazy(() => import('./HelpSheet.tsx'));

interface GameFrameProps {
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
  const [path] = useLocation();
  const linkTo = useLinkTo();
  const closeSheet = (): void => setSheet(null);

  function toggleZoom(): void {
    setZoomed(!isZoomed);
    // On a phone the button is far below the board.
    scrollTo(0, 0);
  }

  const handlers: Handlers = {
    ...useCursorHandlers(),
    again: repeatLastMessage,
    mute: toggleMute,
    theme: useTheme().toggleTheme,
    help: () => setSheet('help'),
    levels: levels && (() => setSheet('levels')),
    share: share && (() => void copyText(linkTo(props.sharePath ?? path, share()), 'Link')),
    zoom: zoomable ? toggleZoom : undefined,
    ...props.handlers,
  };
  const bindings = activeBindings(keymap, handlers, useStore(settings).keys).map((binding) =>
    binding.id === 'levels' ? { ...binding, label: levelsTitle } : binding,
  );

  return (
    <CommandsContext value={{ bindings, handlers }}>
      <div
        role="presentation"
        className={`game-frame ${props.className ?? ''}`}
        onClick={returnFocusAfterClick}
      >
        <Header exit={props.exit ?? { label: 'Quit', to: '/' }}>
          <div className="flex min-w-0 flex-1 flex-col gap-x-3 px-1 sm:flex-row sm:items-baseline">
            <h1 className="font-display text-sm/4 min-[22rem]:text-base/5 sm:shrink-0 sm:text-2xl">
              {title}
            </h1>
            <p className="truncate text-xs text-muted sm:text-base">{props.subtitle}</p>
          </div>
          <Toolbar levelsTitle={levelsTitle} />
        </Header>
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
              {props.controls}
              {zoomable && (
                <CommandButton command="zoom" icon="zoom" aria-pressed={isZoomed}>
                  Zoom
                </CommandButton>
              )}
            </div>
          </div>
          <p id="game-keys" hidden>
            Arrow keys move. Press {bindings.find(({ id }) => id === 'help')?.keys[0]} for the rules and keys.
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

export type { BoardSection } from './board/BoardText.tsx';
export { Cell, cellAt, useIsCursor } from './board/Cell.tsx';
export { cellId, focusGameArea } from './board/focus.ts';
export { Grid } from './board/Grid.tsx';
export { sweepBindings, sweepHandlers } from './board/sweep.ts';
export { useCursorHandlers } from './board/useCursorHandlers.ts';
export { announce, announceRefusal, forgetMessages } from './feedback/announce.ts';
export { ExportButton } from './feedback/ExportButton.tsx';
export { playSound, playTone, wakeAudio, type SoundName } from './feedback/sound.ts';
export { copyText, downloadText } from './feedback/takeAway.ts';
export { GameFrame, type GameFrameProps } from './frame/GameFrame.tsx';
export { ListeningOptions } from './frame/KeyHelp.tsx';
export { PageFrame } from './frame/PageFrame.tsx';
export { Banner, Stat } from './frame/panel.tsx';

export { checkDay } from './game/address.ts';
export { DailyResultButton, nextDaily, ScoreToBeat, starredTitle } from './game/daily.tsx';
export { ContestContext, gamePage, type Contest } from './game/gamePage.tsx';
export { dateTouched, KeptRow, useDeletion } from './game/KeptList.tsx';
export { KindFields } from './game/KindForm.tsx';
export { PuzzleFrame } from './game/PuzzleFrame.tsx';
export { ResultBanner } from './game/ResultBanner.tsx';
export { ShowWhy, whyHandlers } from './game/ShowWhy.tsx';
export { Unfinished } from './game/Unfinished.tsx';
export { RETURN } from './game/useOpening.tsx';
export type { GamePage, Paper, Session, View, Why } from './game/view.ts';
export { announceTravel, describeBest, describeWhatStands, puzzleName } from './game/words.ts';
export { guardInput, isVirtualPointer } from './input.ts';
export { asTyped, chordLabel, chordShortcut, chordsOf, chordWords } from './keys/chord.ts';
export { CommandButton, HistoryButtons, Unwanted } from './keys/CommandButton.tsx';
export { inUse, useKeysOf } from './keys/Commands.ts';
export { remapped, sharedKeymap, type Handlers, type KeyBinding, type Keymap } from './keys/keymap.ts';
export { Keys } from './keys/Keys.tsx';
export { lazyPart, preload, useLoaded } from './lazyPart.tsx';
export { Alert, Button, Choice, FileButton, Select, Toggle } from './primitives/controls.tsx';
export { Dialog, isDialogOpen } from './primitives/Dialog.tsx';
export { Icon } from './primitives/Icon.tsx';
export { ImportForm } from './primitives/ImportForm.tsx';
export { useWorker, type WorkerTask } from './session/useWorker.tsx';
export type { Job } from './session/worker.ts';
export { everyFrame, freshSeed, GameWorld } from './session/world.tsx';
export { changeSettings, settings, TEXT_SIZES } from './settings.ts';
export {
  isLoopback,
  loadGame,
  plainPath,
  SiteContext,
  useLinkTo,
  type GameCard,
  type GameEntry,
  type PageEntry,
} from './site.ts';
export { followTheme } from './theme.ts';
export { useTask, type Task } from './useTask.tsx';
export { useMedia, useStore, useToday } from './watch.ts';

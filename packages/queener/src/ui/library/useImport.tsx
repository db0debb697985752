import { t } from '@lingui/core/macro';
import { causeOf } from '@parlour/play/words';
import { Alert, Button, isDialogOpen, lazyPart, useWorker, type Job } from '@parlour/ui';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Marks } from '../../rules/coach/advice.ts';
import type { Brought } from '../../rules/reader/bring.ts';
import { explain } from '../../words/faults.ts';
import type { Reader } from './reader.worker.ts';

const ImportDialog = lazyPart(() => import('./ImportDialog.tsx'));

const spawnReader = (): Worker =>
  new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });

interface Importer {
  open(): void;
  dialog: ReactNode;
  /** Why something pasted or dropped on the page was refused, or that it is being read. */
  alert: ReactNode;
}

const withOneStar = ({ board, queries: { editor }, ...rest }: Brought): Brought => ({
  ...rest,
  board: board.slice(2),
  queries: { editor: editor?.replace(board, board.slice(2)) },
  areStarsGuessed: false,
});

function rethrow(error: unknown): never {
  throw error;
}

/**
 * Takes a board from a dialog, from the share target, or pasted or dropped anywhere on the page. `read` gets
 * its board text, and may still refuse it. What only an address can open, such as a daily, is opened so.
 */
export function useImport<Read>(
  read: (board: string) => Job<Reader, Read>,
  onRead: (board: Read, marks: Marks) => void,
): Importer {
  const { run, cancel, progress } = useWorker<Reader>(spawnReader, explain);
  const [path, navigate] = useLocation();
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useState<string>();

  const [guessed, setGuessed] = useState<Brought>();

  function callOff(): void {
    cancel();
    setGuessed(undefined);
    setProblem(undefined);
  }

  function close(): void {
    callOff();
    setOpen(false);
  }

  function receive(brought: Brought): void | Promise<void> {
    const { board, queens, crosses, queries, needsEditor } = brought;
    if (brought.path) return navigate(brought.path);
    function arrive(): void {
      close();
      if (brought.areStarsGuessed) setGuessed(brought);
    }
    const isForEditor = needsEditor || path.includes('/editor');
    const query = isForEditor ? queries.editor : queries.game;
    if (query) {
      arrive();
      return navigate(`/queener${isForEditor ? '/editor' : ''}?${query}`);
    }
    const accept = (answer: Read): void => {
      arrive();
      onRead(answer, { queens, crosses });
    };
    return run(t`Reading`, read(board), accept, rethrow);
  }

  async function take(job: Job<Reader, Brought>): Promise<void> {
    callOff();
    await run(t`Reading`, job, receive, rethrow);
  }

  const refuse = (error: unknown): void =>
    setProblem(t`That could not be opened. ${causeOf(error, explain) ?? t`Please try again.`}`);

  const takeOnPage = useEffectEvent((job: Job<Reader, Brought>) => take(job).catch(refuse));

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    function offer(event: Event, data: DataTransfer | null): void {
      // Or the browser would leave the game to show a file dropped beside a dialog.
      if (!isDialogOpen() || (event.type === 'drop' && data?.files.length)) event.preventDefault();
      if (!data || isDialogOpen()) return;
      const held = { text: data.getData('text/plain'), html: data.getData('text/html'), file: data.files[0] };
      void takeOnPage((remote) => remote.bring(held));
    }
    addEventListener('paste', (event) => offer(event, event.clipboardData), options);
    addEventListener('drop', (event) => offer(event, event.dataTransfer), options);
    addEventListener('dragover', (event) => event.preventDefault(), options);
    // Deferred, so that an effect undone at once, as StrictMode does, does not use up what was shared.
    queueMicrotask(() => {
      if (options.signal.aborted || location.search !== '?shared') return;
      history.replaceState(null, '', location.pathname);
      void takeOnPage((remote) => remote.bringShared());
    });
    return () => listening.abort();
  }, []);

  const guess = guessed && (
    <div role="alert" className="card flex flex-wrap items-center gap-2 px-3 py-2 text-sm">
      <p className="flex-1 basis-48">{t`Read as ${guessed.board[0]} stars, the number that gives this board exactly one answer.`}</p>
      <Button onClick={() => void take(() => withOneStar(guessed)).catch(refuse)}>{t`Use one star`}</Button>
      <Button onClick={close}>{t({ message: 'Keep', context: 'an imported board' })}</Button>
    </div>
  );

  return {
    open: () => setOpen(true),
    dialog: isOpen && <ImportDialog take={take} progress={progress} onClose={close} />,
    alert: problem ? <Alert onDismiss={close}>{problem}</Alert> : isOpen ? null : (progress ?? guess),
  };
}

import { checkInputSize, isInputError } from '@parlour/play';
import { Alert, Dialog, lazyPart, readTextFile, useWorker, type Job } from '@parlour/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../spawnSolver.ts';

const ImportSheet = lazyPart(() => import('./ImportSheet.tsx'));

interface Importer {
  open(): void;
  dialog: ReactNode;
  /** Why something pasted or dropped on the page was refused. */
  alert: ReactNode;
}

/** Takes a board from a dialog, or pasted or dropped anywhere on the page. `read` runs in a worker. */
export function useImport<Read>(
  read: (text: string) => Job<Solver, Read>,
  onRead: (board: Read) => void,
): Importer {
  const worker = useWorker<Solver>(spawnSolver);
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useState<string>();
  /** The import still wanted: a later one, closing the dialog or leaving the page calls it off. */
  const wanted = useRef<symbol>(null);

  function close(): void {
    wanted.current = null;
    setOpen(false);
    setProblem(undefined);
  }

  async function take(source: string | File): Promise<void> {
    const request = (wanted.current = Symbol());
    const text = typeof source === 'string' ? source : await readTextFile(source);
    checkInputSize(text.length);
    await worker.run(
      'Reading',
      read(text),
      (board) => {
        if (wanted.current !== request) return;
        close();
        onRead(board);
      },
      (error) => {
        throw error;
      },
    );
  }

  const receive = useEffectEvent((event: Event, data: DataTransfer | null) => {
    if (!data || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    take(data.files[0] ?? data.getData('text/plain')).catch((error: unknown) =>
      setProblem(`That could not be opened. ${isInputError(error) ? error.message : 'Please try again.'}`),
    );
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    addEventListener('dragover', (event) => event.preventDefault(), options);
    return () => {
      listening.abort();
      wanted.current = null;
    };
  }, []);

  return {
    open: () => setOpen(true),
    dialog: isOpen && (
      <Dialog title="Import a board" onClose={close}>
        <ImportSheet onImport={take} />
      </Dialog>
    ),
    alert: problem && <Alert onDismiss={close}>{problem}</Alert>,
  };
}

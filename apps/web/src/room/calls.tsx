// Tells a member, on any page, of a game that their room has begun. It asks now and then, as a stream in every tab
// would use up the browser's six connections.
import { t } from '@lingui/core/macro';
import { createStore } from '@parlour/play';
import { isolated } from '@parlour/play/words';
import { asCallError } from '@parlour/protocol';
import { roomApi } from '@parlour/protocol/client';
import { playerRecord } from '@parlour/protocol/records';
import { siteRoot } from '@parlour/protocol/root';
import type { Call } from '@parlour/protocol/schemas/activities';
import { Button, focusGameArea, useStore } from '@parlour/ui';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { navigate } from 'wouter/use-browser-location';
import { roomPath } from './code.ts';

const ASK_EVERY_MS = 3000;
const RETRY_MS = 15_000;

const ANSWERED = 'parlour:answered';

/** A tab remembers through a reload, unless its storage is blocked. */
function remembered(keys?: string[]): string[] {
  try {
    if (keys) sessionStorage.setItem(ANSWERED, keys.join());
    return sessionStorage.getItem(ANSWERED)?.split(',') ?? [];
  } catch {
    return keys ?? [];
  }
}

const calls = createStore<Call[]>([]);
const answered = createStore(remembered());
/** The code of the room that is on the screen, which tells of its own games. */
const entered = createStore('');
let isListening = false;
let hasCorner = false;

const keyOf = ({ to, id }: Pick<Call, 'to' | 'id'>): string => `${to} ${id}`;

/** The player knows of this game, and is not told again. */
export function noteAnswered(call: Pick<Call, 'to' | 'id'>): void {
  if (!answered.read().includes(keyOf(call))) answered.write(remembered([...answered.read(), keyOf(call)]));
}

export const describeCall = ({ to, name }: Pick<Call, 'to' | 'name'>): string =>
  to === 'race'
    ? t`A race has begun in ${isolated(name)}.`
    : t`A game of Fred is waiting for you in ${isolated(name)}.`;

function Calling(): ReactNode {
  const known = useStore(answered);
  const here = useStore(entered);
  const call = useStore(calls).find((each) => each.code !== here && !known.includes(keyOf(each)));
  if (!call) return null;

  function answer(isComing: boolean): void {
    if (!call) return;
    noteAnswered(call);
    if (isComing) navigate(siteRoot.pathname + roomPath(call.code, { [call.to]: call.id }).slice(1));
    else focusGameArea();
  }

  return (
    <aside
      aria-label={t`Rooms`}
      className="card fixed inset-x-2 top-2 z-30 mx-auto flex max-w-lg flex-wrap items-center gap-2 border-accent p-2 ps-4 shadow-lg"
    >
      <p role="alert" className="min-w-40 flex-1 font-semibold wrap-anywhere">
        {describeCall(call)}
      </p>
      <Button look="primary" onClick={() => answer(true)}>{t`Join`}</Button>
      <Button onClick={() => answer(false)}>{t`Not now`}</Button>
    </aside>
  );
}

/** Gives how long to wait before asking again, or nothing if the player is in no room. */
async function ask(): Promise<number | undefined> {
  if (!playerRecord.read()?.token) return undefined;
  if (document.hidden || !navigator.onLine) return ASK_EVERY_MS;
  try {
    const found = await roomApi.calls();
    calls.write(found ?? []);
    if (found?.length && !hasCorner) {
      hasCorner = true;
      createRoot(document.body.appendChild(document.createElement('div'))).render(<Calling />);
    }
    return found ? ASK_EVERY_MS : undefined;
  } catch (error) {
    return asCallError(error).isRefusal ? undefined : RETRY_MS;
  }
}

export function listenForCalls(): void {
  if (isListening) return;
  isListening = true;
  const again = (): void =>
    void ask().then((ms) => (ms === undefined ? (isListening = false) : setTimeout(again, ms)));
  again();
}

/** Gives what to call on leaving the room's page. */
export function enterRoom(code: string): () => void {
  entered.write(code);
  listenForCalls();
  return () => entered.write('');
}

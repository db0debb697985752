import { fingerprint, isInputError } from '@parlour/play';
import { Alert } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { startTransition, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { navigate, useSearch } from 'wouter/use-browser-location';
import { FIRST_LANDING } from '../content/first-landing.ts';
import { perform } from '../ecs/history.ts';
import { readScenario } from '../ecs/read-scenario.ts';
import type { Content } from '../rules/index.ts';
import { autosave } from './autosave.ts';
import { saveSlot } from './records.ts';

export interface Session {
  /** What a win is filed under, when the game came from a link. */
  linkId?: string;
  /** Why the link could not be opened. */
  alert: ReactNode;
  /** Starts a scenario in the main save, leaving any link. */
  begin(content: Content): void;
}

interface Link {
  content?: Content;
  id?: string;
  problem?: string;
}

function linkIn(search: string): Link {
  const board = new URLSearchParams(search).get('board');
  try {
    return board === null ? {} : { content: readScenario(board), id: fingerprint(board) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { problem: `That link could not be opened. ${error.message}` };
  }
}

/** Opens what the address asks for into the world, and autosaves it. Null until there is an island. */
export function useSession(): Session | null {
  const world = useWorld();
  const search = useSearch();
  const [link, setLink] = useState<Link>();
  const hasOpened = useRef(false);
  const awaited = useRef<Content>(undefined);

  useLayoutEffect(() => {
    const opened = linkIn(search);
    const stop = autosave(world, saveSlot(opened.id && `link:${opened.id}`), opened.content ?? FIRST_LANDING);
    if (awaited.current) perform(world, { type: 'begin', content: awaited.current });
    awaited.current = undefined;
    // The first island is drawn in short tasks. Later the link must change with the world, or a win is misfiled.
    if (hasOpened.current) setLink(opened);
    else startTransition(() => setLink(opened));
    hasOpened.current = true;
    return stop;
  }, [world, search]);

  if (!link) return null;
  const leaveLink = (replace: boolean): void => navigate(location.pathname, { replace });
  return {
    linkId: link.id && `board:${link.id}`,
    alert: link.problem && <Alert onDismiss={() => leaveLink(true)}>{link.problem}</Alert>,
    begin(content) {
      if (!link.id && !link.problem) return void perform(world, { type: 'begin', content });
      awaited.current = content;
      leaveLink(false);
    },
  };
}

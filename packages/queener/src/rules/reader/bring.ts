import { formatBoard, type Cell } from '../board.ts';
import { CREDIT_PARAMS } from '../credits.ts';
import { draftIn, lackOf } from '../play/draft.ts';
import { boardTextsInLinks, dailiesInLinks } from './links.ts';
import { readMarked, type Reading } from './read.ts';

/** What was pasted, dropped, opened or shared, as a page needs it. */
export interface Brought {
  /** Board text, or a draft's text if it is for the editor alone. */
  board: string;
  queens: Cell[];
  crosses: Cell[];
  /** For a page that would miss something if it took only the board: the query that opens it there. */
  queries: { game?: string; editor?: string };
  /** Whether it cannot be played yet: cells are unpainted or in doubt, or regions missing. */
  needsEditor?: boolean;
  areStarsGuessed?: boolean;
  /** For a Continue link, which holds a game and no board: the path that takes it in. */
  path?: string;
}

const CONTINUE_LINK = /\/continue\/?(?:\?[^\s#]*)?#[\w-]+/;
const OWN_QUERY = /\bqueener(?:\/editor)?\/?\?([^\s#<>"]+)/;

/** The editor takes marks and doubts by its address. */
export function brought({ board: found, ...reading }: Reading, doubts: readonly Cell[] = []): Brought {
  const board = formatBoard(found);
  const [queens, crosses] = [[...reading.queens], [...reading.crosses]];
  const lists = Object.entries({ doubt: doubts, queens, crosses }).filter(([, cells]) => cells.length > 0);
  const editor = [`board=${board}`, ...lists.map(([name, cells]) => `${name}=${cells.join()}`)].join('&');
  return {
    ...reading,
    board,
    queens,
    crosses,
    queries: lists.length > 0 ? { editor } : {},
    ...(doubts.length > 0 && { needsEditor: true }),
  };
}

/** Like `readBoard`, but keeps what Parlour's own links carry: a date, credits, a board not yet finished. */
export function bringText(text: string): Brought {
  const unmarked = { queens: [], crosses: [] };
  const [path] = CONTINUE_LINK.exec(text) ?? [];
  if (path) return { ...unmarked, board: '', queries: {}, path };
  const query = OWN_QUERY.exec(text)?.[1];
  const linked = boardTextsInLinks(text);
  const draftText = linked.length === 1 ? linked[0] : text.trim();
  const draft = draftIn(draftText);
  if (draft && lackOf(draft) && (query || draftText.includes('.'))) {
    return {
      ...unmarked,
      board: draftText,
      queries: { editor: query ?? `board=${draftText}` },
      needsEditor: true,
    };
  }
  const reading = readMarked(text);
  const board = formatBoard(reading.board);
  const [daily] = dailiesInLinks(text);
  if (daily) return { ...unmarked, board, queries: { game: daily } };
  const isCredited = linked.length === 1 && CREDIT_PARAMS.some((name) => query?.includes(`${name}=`));
  return isCredited ? { ...unmarked, board, queries: { game: query, editor: query } } : brought(reading);
}

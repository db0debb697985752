// What the rest of the server knows of its database, whichever kind it is.
import { isVisible, withoutDirections } from '@parlour/protocol/schemas/fields';
import { Kysely, type Dialect } from 'kysely';
import { isId, type Schema } from './schema.ts';

export type Database = Kysely<Schema>;

/** Tells the host something, in one line. */
export type Warn = (message: string) => void;

/** What a write changes. Writes that share a scope take turns, and others may run side by side. */
export type Scope = 'hall' | `name ${string}` | `player ${string}` | `room ${string}`;

interface Manner {
  /** Without the list, a write has the whole database to itself. With an empty one, it waits for no other. */
  scopes?: Scope[];
  /** It waits neither for the disk nor long for a lock, as losing it does no lasting harm. */
  isLight?: boolean;
}

/** Carries text to every process on the database. A listener that is away misses it. */
export interface Line {
  send(text: string): Promise<void>;
  close(): Promise<void>;
}

export interface Engine {
  kind: 'sqlite' | 'postgres';
  /** Each query sees what has been committed. */
  db: Database;
  /** All or nothing. Once it resolves, the changes are on the disk. */
  write<Result>(work: (db: Database) => Promise<Result>, manner?: Manner): Promise<Result>;
  /** `resume` is called when the line is back after a break. */
  listen(hear: (text: string) => void, resume: () => void): Promise<Line>;
  /** Clears what has been deleted out of the files. A thorough one holds up writes while it rewrites them. */
  erase(isThorough: boolean): Promise<void>;
  close(): Promise<void>;
}

/** How long a write waits for another's lock. */
export const PATIENCE_MS = 10_000;
export const LIGHT_PATIENCE_MS = 500;

export const queriesFor = (dialect: Dialect): Database =>
  new Kysely<Schema>({
    dialect,
    plugins: [
      {
        transformQuery: ({ node }) => node,
        async transformResult({ result }) {
          for (const column of Object.keys(result.rows[0] ?? {}).filter(isId))
            for (const row of result.rows) if (row[column] !== null) row[column] = String(row[column]);
          return result;
        },
      },
    ],
  });

/** An id from a request, or one that no row has: SQLite would take "01" for 1, and PostgreSQL fail on "abc". */
export const asId = (text = ''): string => (/^[1-9]\d{0,14}$/.test(text) ? text : '0');

const STAND_INS = { name: '(no name)', designer: '(no name)', title: '(no title)' };

/** A row as it may be shown. A database can hold names and titles that the server would not now accept. */
export function legible<Row extends Partial<Record<keyof typeof STAND_INS, string | null>>>(row: Row): Row {
  const shown: Record<string, unknown> = { ...row };
  for (const [field, standIn] of Object.entries(STAND_INS)) {
    const text = shown[field];
    if (typeof text === 'string') shown[field] = isVisible(text) ? withoutDirections(text) : standIn;
  }
  return shown as Row;
}

import type { Database, Engine, Scope } from './database/database.ts';

export type Clock = () => number;

/** It must use only the `db` that it is given, and wait for nothing else. */
export type Work<Result> = (db: Database, now: number) => Promise<Result>;

/** The routes' only way to the database. */
export interface Store extends Pick<Engine, 'erase'> {
  /** Needs neither a lock nor room on the disk. Another's write may land between two of its queries. */
  read<Result>(work: Work<Result>): Promise<Result>;
  /** One transaction, which waits for any other that shares a scope, or with no scope for all others. */
  write<Result>(work: Work<Result>, ...scopes: Scope[]): Promise<Result>;
  /** A write that may be lost in a power cut, and soon gives up on a lock. It has only the scopes named. */
  jot<Result>(work: Work<Result>, ...scopes: Scope[]): Promise<Result>;
}

export const storeOf = (engine: Engine, clock: Clock): Store => ({
  read: (work) => work(engine.db, clock()),
  write: (work, ...scopes) =>
    engine.write((db) => work(db, clock()), { scopes: scopes.length > 0 ? scopes : undefined }),
  jot: (work, ...scopes) => engine.write((db) => work(db, clock()), { scopes, isLight: true }),
  erase: engine.erase,
});

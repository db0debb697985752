// The words that migrations are written in, and the little in which the two databases differ.
import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import type { Engine } from './database.ts';

type Refine = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

interface Column {
  type: 'serial' | 'integer' | 'real' | 'text';
  refine: Refine;
}

const required =
  (type: Column['type']) =>
  (refine: Refine = (column) => column): Column => ({ type, refine: (column) => refine(column.notNull()) });

export const integer = required('integer');
export const real = required('real');
export const text = required('text');
export const optional = (type: Column['type']): Column => ({ type, refine: (column) => column });
export const unique: Refine = (column) => column.unique();
export const primary: Refine = (column) => column.primaryKey();
export const zero: Refine = (column) => column.defaultTo(0);

/** An id that is never used twice. */
export const serial: Column = { type: 'serial', refine: primary };

/** The id of a row in `table`, with which this row is deleted. */
export const ownedBy = (table: string, refine: Refine = (column) => column): Column =>
  integer((column) => refine(column.references(`${table}.id`).onDelete('cascade')));

const TYPES = {
  sqlite: { serial: 'integer', integer: 'integer', real: 'real', text: 'text' },
  postgres: { serial: 'bigint', integer: 'bigint', real: 'double precision', text: 'text' },
} as const;

/** Without types, as a migration must not change when the schema later does. */
export type Untyped = Kysely<Record<string, Record<string, unknown>>>;

export interface Tools {
  db: Untyped;
  isSqlite: boolean;
  create(table: string, columns: Record<string, Column>, keys?: Keys): Promise<void>;
  add(table: string, columns: Record<string, Column>): Promise<void>;
  /** A column may be followed by `desc`. */
  index(name: string, table: string, ...columns: string[]): Promise<void>;
}

type Keys = Partial<Record<'primary' | 'unique', string[]>>;

export function toolsFor(db: Untyped, kind: Engine['kind']): Tools {
  const isSqlite = kind === 'sqlite';
  const counted: Refine = (column) =>
    isSqlite ? column.autoIncrement() : column.generatedByDefaultAsIdentity();
  const define = ({ type, refine }: Column): Refine =>
    type === 'serial' ? (column) => counted(refine(column)) : refine;

  return {
    db,
    isSqlite,
    create(name, columns, keys = {}) {
      let table = db.schema.createTable(name) as ReturnType<typeof db.schema.createTable<string>>;
      for (const [field, column] of Object.entries(columns))
        table = table.addColumn(field, TYPES[kind][column.type], define(column));
      if (keys.primary) table = table.addPrimaryKeyConstraint(`${name}_key`, keys.primary as never[]);
      if (keys.unique) table = table.addUniqueConstraint(`${name}_once`, keys.unique as never[]);
      if (isSqlite) table = table.modifyEnd(keys.primary ? sql`strict, without rowid` : sql`strict`);
      return table.execute();
    },
    async add(table, columns) {
      for (const [field, column] of Object.entries(columns))
        await db.schema
          .alterTable(table)
          .addColumn(field, TYPES[kind][column.type], define(column))
          .execute();
    },
    index: (name, table, ...columns) => db.schema.createIndex(name).on(table).columns(columns).execute(),
  };
}

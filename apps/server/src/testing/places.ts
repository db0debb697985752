import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { copyToPostgres } from '../admin.ts';
import { openDatabase } from '../database/open.ts';
import { TABLES } from '../database/schema.ts';
import { folderWith } from './folders.ts';

const POSTGRES = process.env.PARLOUR_TEST_DATABASE;

export const isPostgres = POSTGRES !== undefined;

/** An empty database of the kind under test, or one with what the SQLite file `bytes` holds. */
export async function newPlace(bytes?: Uint8Array) {
  const data = folderWith(bytes && { 'hall.db': bytes });
  if (!POSTGRES) return { data };
  const schema = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(`create schema ${schema}`).finally(() => client.end());
  const place = { data, database: `${POSTGRES}?options=-c%20search_path%3D${schema}` };
  if (bytes) await copyToPostgres(place);
  return place;
}

export const sampleOf = (version) =>
  readFileSync(new URL(`../../samples/hall-v${version}.db`, import.meta.url));

/** A connection of the test's own. */
export async function openBeside(place) {
  const engine = await openDatabase(place);
  onTestFinished(engine.close);
  return engine;
}

/** All that is stored, as text: SQLite's files, or PostgreSQL's rows. */
export async function storedText(place) {
  if (!place.database)
    return readdirSync(place.data)
      .map((name) => readFileSync(join(place.data, name), 'latin1'))
      .join();
  const { db } = await openBeside(place);
  return JSON.stringify(await Promise.all(TABLES.map((table) => db.selectFrom(table).selectAll().execute())));
}

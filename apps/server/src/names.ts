// Names are not unique, so one that another player had first is shown with a number: "Ada", "Ada (2)".
import { createHash } from 'node:crypto';
import type { Database } from './database/database.ts';

export type Named = Record<'id' | 'name', string>;

const NUMBERED = /(\(\d+\))+$/;

const asRead = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

/** Within one list, such as a room's. */
export function toldApart(players: Named[]): Named[] {
  const taken = new Set<string>();
  return players.map(({ id, name }) => {
    let shown = name;
    for (let count = 2; taken.has(asRead(shown)); count++) shown = `${name} (${count})`;
    taken.add(asRead(shown));
    return { id, name: shown };
  });
}

/** The same for names that read alike. A hash, as PostgreSQL indexes only so much text. */
export const nameKeyOf = (name: string): string =>
  createHash('sha256').update(asRead(name).replace(NUMBERED, '')).digest('base64url').slice(0, 22);

/** One who types their own "(2)" always gets a number, so that they cannot pass for the player who was given it. */
export const namesakeAfter = (last: number, name: string): number =>
  Math.max(last + 1, NUMBERED.test(asRead(name)) ? 2 : 1);

/** A player's columns for a name, within the whole hall. The write needs the scope of its key. */
export async function naming(
  db: Database,
  name: string,
): Promise<{ name: string; name_key: string; namesake: number }> {
  const name_key = nameKeyOf(name);
  const last = await db
    .selectFrom('players')
    .select('namesake')
    .where('name_key', '=', name_key)
    .orderBy('namesake', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { name, name_key, namesake: namesakeAfter(last?.namesake ?? 0, name) };
}

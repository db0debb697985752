import { refusal } from '@parlour/protocol';
import type { Design, Page, Sort } from '@parlour/protocol/schemas/hall';
import { sql } from 'kysely';
import { asId, legible, type Database } from '../database/database.ts';
import { dateOf } from './weeks.ts';

const PAGE_SIZE = 24;
const OWN_DESIGNS_SHOWN = 200;

/**
 * Each order is one integer, unique to a design, with an index on exactly this expression. A cursor is
 * the last one seen, so any page is a single seek, and designs opened meanwhile shift nothing.
 */
const RANKS = {
  new: sql<number>`-designs.id`,
  best: sql<number>`designs.id - designs.score * 4294967296`,
  'needs-judges': sql<number>`designs.id + designs.judgments * 4294967296`,
} satisfies Record<Sort, unknown>;

const selectDesigns = (db: Database) =>
  db
    .selectFrom('designs')
    .innerJoin('players', 'players.id', 'designs.designer')
    .leftJoin('passes', (join) => join.onRef('passes.designer', '=', 'players.id').on('aside', '=', 0))
    .select(['designs.id', 'designs.title', 'board', 'swaps', 'name as designer', 'players.id as designerId'])
    .select(['namesake', 'week', 'designs.score', 'designs.judgments', 'opened_at']);

type Row = Awaited<ReturnType<ReturnType<typeof selectDesigns>['execute']>>[number];

const designOf = ({ week, opened_at, ...design }: Row): Design => ({
  ...legible(design),
  designerPassed: week === null ? null : dateOf(week),
  openedAt: `${new Date(opened_at).toISOString().slice(0, 19)}Z`,
});

export const findDesign = async (db: Database, id: string): Promise<Design | undefined> =>
  (await selectDesigns(db).where('designs.id', '=', asId(id)).execute()).map(designOf).at(0);

export async function designWithId(db: Database, id: string): Promise<Design> {
  const design = await findDesign(db, id);
  if (design) return design;
  throw refusal({ code: 'no-design' });
}

export const designWithLayout = async (db: Database, layout: string): Promise<Design | undefined> =>
  (await selectDesigns(db).where('layout', '=', layout).execute()).map(designOf).at(0);

/** Best first. */
export async function designsBy(db: Database, designerId: string): Promise<Design[]> {
  const rows = await selectDesigns(db)
    .where('designs.designer', '=', designerId)
    .orderBy('designs.score', 'desc')
    .orderBy('qualified', 'desc')
    .orderBy('reached')
    .limit(OWN_DESIGNS_SHOWN)
    .execute();
  return rows.map(designOf);
}

export async function pageOfDesigns(
  db: Database,
  sort: Sort,
  after = Number.MIN_SAFE_INTEGER,
): Promise<Page> {
  const rank = RANKS[sort];
  const rows = await selectDesigns(db)
    .select(rank.as('rank'))
    .where(rank, '>', after)
    .orderBy(rank)
    .limit(PAGE_SIZE + 1)
    .execute();
  return {
    designs: rows.slice(0, PAGE_SIZE).map(({ rank: _rank, ...design }) => designOf(design)),
    next: rows.length > PAGE_SIZE ? String(rows[PAGE_SIZE - 1].rank) : null,
  };
}

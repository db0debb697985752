import { refusal } from '@parlour/protocol';
import type { Design, Page, Sort } from '@parlour/protocol/schemas/hall';
import { legible, type Database } from '../database/database.ts';

const PAGE_SIZE = 24;
const OWN_DESIGNS_SHOWN = 200;

/**
 * Each order is one integer, unique to a design, with an index on exactly this expression. A cursor is
 * the last one seen, so any page is a single seek, and designs opened meanwhile shift nothing.
 */
const RANKS: Record<Sort, string> = {
  new: '-designs.id',
  best: 'designs.id - designs.score * 4294967296',
  'needs-judges': 'designs.id + designs.judgments * 4294967296',
};

const COLUMNS = `
  CAST(designs.id AS TEXT) AS id, designs.title, board, swaps, name AS designer,
  CAST(designs.designer AS TEXT) AS designerId, date(week / 1000, 'unixepoch') AS designerPassed,
  designs.score, designs.judgments, strftime('%Y-%m-%dT%H:%M:%SZ', opened_at / 1000, 'unixepoch') AS openedAt`;

const TABLES = `
  designs JOIN players ON players.id = designs.designer LEFT JOIN passes ON passes.designer = players.id`;

export const findDesign = (db: Database, id: string): Design | undefined =>
  db.rows<Design>(`SELECT ${COLUMNS} FROM ${TABLES} WHERE designs.id = :id`, { id }).map(legible).at(0);

export function designWithId(db: Database, id: string): Design {
  const design = findDesign(db, id);
  if (design) return design;
  throw refusal({ code: 'no-design' });
}

export const designWithLayout = (db: Database, layout: string): Design | undefined =>
  db.rows<Design>(`SELECT ${COLUMNS} FROM ${TABLES} WHERE layout = :layout`, { layout }).map(legible).at(0);

/** Best first. */
export const designsBy = (db: Database, designerId: string): Design[] =>
  db
    .rows<Design>(
      `SELECT ${COLUMNS} FROM ${TABLES} WHERE designs.designer = :designerId
     ORDER BY designs.score DESC, qualified DESC, reached LIMIT ${OWN_DESIGNS_SHOWN}`,
      { designerId },
    )
    .map(legible);

export function pageOfDesigns(db: Database, sort: Sort, after = Number.MIN_SAFE_INTEGER): Page {
  const rank = RANKS[sort];
  const rows = db.rows<Design & { rank: number }>(
    `SELECT ${COLUMNS}, ${rank} AS rank FROM ${TABLES}
     WHERE ${rank} > :after ORDER BY ${rank} LIMIT ${PAGE_SIZE + 1}`,
    { after },
  );
  return {
    designs: rows.slice(0, PAGE_SIZE).map(({ rank: _rank, ...design }) => legible(design)),
    next: rows.length > PAGE_SIZE ? String(rows[PAGE_SIZE - 1].rank) : null,
  };
}

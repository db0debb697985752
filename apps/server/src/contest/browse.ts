import type { Database } from '../database/database.ts';
import { Refusal } from '../refusal.ts';
import { legible } from './labels.ts';

export interface Design {
  id: string;
  title: string;
  board: string;
  swaps: number;
  designer: string;
  designerId: string;
  /** The Monday of the week in which the designer passed the Test. */
  designerPassed: string | null;
  score: number;
  judgments: number;
  openedAt: string;
}

interface Page {
  designs: Design[];
  next: string | null;
}

const PAGE_SIZE = 24;
const OWN_DESIGNS_SHOWN = 200;

/**
 * Each order is one integer, unique to a design, with an index on exactly this expression. A cursor is
 * the last one seen, so any page is a single seek, and designs opened meanwhile shift nothing.
 */
export const RANKS = {
  new: '-designs.id',
  best: 'designs.id - designs.score * 4294967296',
  'needs-judges': 'designs.id + designs.judgments * 4294967296',
};

export type Sort = keyof typeof RANKS;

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
  throw new Refusal(404, 'That design is not in the hall: it has been closed, or was never opened.');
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

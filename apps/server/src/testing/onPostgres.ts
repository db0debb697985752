// Vitest's global set-up for running the whole suite on PostgreSQL.
import { startPostgres } from './postgres.ts';

export default async function setUp() {
  const postgres = await startPostgres();
  process.env.PARLOUR_TEST_DATABASE = postgres.url;
  return postgres.remove;
}

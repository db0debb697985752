// A few large files compress far better than many crumbs, and cost fewer round trips.
import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const SHARED = /node_modules|packages\/(ui|play)\/|^\0/;

/** Every game can open a file, but none needs to before play. */
const FILE_READING = /@exodus|play\/src\/decode\.ts|ui\/src\/files\.ts/;

/** A game's own page is named after its package: `packages/island/…/IslandPage.tsx`. */
const GAME_PAGE = /packages\/(\w+)\/.*\/\1Page\.tsx$/i;

/** Pages that show something of a game without playing it. */
const ONLOOKER = /\/card\.tsx$|apps\/web\//;

/** The module and all that import it statically, however indirectly. */
function importersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const module of found)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) found.add(importer);
  return [...found];
}

/** What a game's page needs goes together, but for its art, which onlookers need too. */
function gameChunkFor(id: string, graph: Graph): string | null {
  const importers = importersOf(id, graph);
  const [game] = importers.flatMap((importer) => GAME_PAGE.exec(importer)?.[1] ?? []);
  // The page itself stays apart, so that the manifest lists it.
  if (!game || SHARED.test(id) || GAME_PAGE.test(id)) return null;
  return importers.some((importer) => ONLOOKER.test(importer)) ? `${game}-art` : game;
}

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'shell', tags: ['$initial'], test: (id) => !id.endsWith('src/early.ts') },
    { name: 'kit', test: (id) => SHARED.test(id) && !FILE_READING.test(id), minShareCount: 4 },
    { name: gameChunkFor, debugName: 'games' },
  ],
};

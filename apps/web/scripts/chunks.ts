// A few large files compress far better than many crumbs, which is what keeps each game within the
// script budget. So code is grouped by which games need it before they can be played.
import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** A game's own page: `packages/island/…/IslandPage.tsx`. */
const GAME_PAGE = /packages\/(\w+)\/.*\/\1Page\.tsx$/i;

const SHARED = /node_modules|packages\/(ui|play)\/|^\0/;

/** Apart from the rest of the kit, because Island is the largest game and has no use for it. */
const TURN_BASED =
  /(play|ui)\/src\/(timeline|puzzle|ecs\/history|primitives\/Choice|storage\/saves|session\/(?!GameWorld|everyFrame|useToday)\w+)\.tsx?$/;

/** The module and all that import it statically, however indirectly. */
function importersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const module of found)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) found.add(importer);
  return [...found];
}

function gameChunkFor(id: string, graph: Graph): string | null {
  const importers = importersOf(id, graph);
  // Home draws each game's card, and must not have to load the game for it.
  if (SHARED.test(id) || importers.some((importer) => /\/(card|main)\.tsx$/.test(importer))) return null;
  return importers.flatMap((importer) => GAME_PAGE.exec(importer)?.[1] ?? [])[0] ?? null;
}

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'turns', test: TURN_BASED, minShareCount: 3 },
    { name: 'kit', test: SHARED, minShareCount: 4 },
    { name: gameChunkFor, debugName: 'games' },
  ],
};

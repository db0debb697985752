// A few large files compress far better than many crumbs, and cost fewer round trips.
import type { Rolldown } from 'vite';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const SHARED = /node_modules|packages\/(ui|play)\/|^\0/;

/** What many pages share, but no game needs before play: files, packs, codes, and the parts of dialogs. */
const LATE =
  /@exodus|play\/src\/decode\.ts|ImportForm|jsonc|squeeze|src\/(storage\/)?packs?[./]|uqr|QrCode|storage\/backup|KindForm|guide\/[Pp]ictures|KeptList|useTask|@lingui\/react|src\/Trans/;

/** Four editors share their frame, which no game needs. */
const EDITING = /packages\/(ui|play)\/src\/editor\//;

/** A game's own page is named after its package: `packages/island/…/IslandPage.tsx`. */
const GAME_PAGE = /packages\/(\w+)\/.*\/\1Page\.tsx$/i;

const PAGE_OR_CARD = /packages\/(\w+)\/.*\/(?:\1Page|card)\.tsx$/i;

/** Pages that show something of a game without playing it. */
const ONLOOKER = /\/card\.tsx$|apps\/web\//;

/** The module and all that import it statically, however indirectly. */
function importersOf(id: string, graph: Graph): string[] {
  const found = new Set([id]);
  for (const module of found) {
    const { importers = [], dynamicImporters = [] } = graph.getModuleInfo(module) ?? {};
    // What a definition imports both ways, it imports at once only for its worker.
    for (const importer of importers) if (!dynamicImporters.includes(importer)) found.add(importer);
  }
  return [...found];
}

const isIn = (root: string, id: string, graph: Graph): boolean =>
  importersOf(id, graph).some((importer) => importer.endsWith(root));

/** The page's first script, which runs before the others have come. */
const isEarly = (id: string, graph: Graph): boolean => isIn('web/src/early.ts', id, graph);

/** What a game's page needs goes together, but for its card and art, which onlookers need too. */
function gameChunkFor(id: string, graph: Graph): string | null {
  const importers = importersOf(id, graph);
  const owner = id.includes('/src/ui/') ? PAGE_OR_CARD : GAME_PAGE;
  const [game] = importers.flatMap((importer) => owner.exec(importer)?.[1] ?? []);
  // The page stays apart, so that the manifest lists it.
  if (!game || SHARED.test(id) || GAME_PAGE.test(id)) return null;
  return importers.some((importer) => ONLOOKER.test(importer)) ? `${game}-art` : game;
}

/** The small parts of Home, which its neighbours share. Each would cost a request of its own. */
function homeChunkFor(id: string, graph: Graph): string | null {
  const isPart = id.includes('apps/web/src/') && !id.endsWith('Page.tsx');
  return isPart && isIn('HomePage.tsx', id, graph) ? 'home' : null;
}

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    {
      // The HTML is a module too. In the shell, it would have the first script wait for that, and run after it.
      name: (id, graph) => (id.endsWith('.html') || isEarly(id, graph) ? 'early' : 'shell'),
      debugName: 'shell',
      tags: ['$initial'],
    },
    { name: 'renderer', test: /react-dom.client|node_modules\/scheduler/ },
    {
      name: 'kit',
      test: (id) => SHARED.test(id) && !LATE.test(id) && !EDITING.test(id),
      minShareCount: 4,
    },
    { name: gameChunkFor, debugName: 'games' },
    { name: homeChunkFor, debugName: 'home' },
  ],
};

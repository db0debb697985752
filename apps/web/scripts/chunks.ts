import type { Rolldown } from 'vite';

/** One large file compresses far better than many crumbs, so what most pages share goes together. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [{ name: 'kit', test: /node_modules|packages\/(ui|play)\/|^\0/, minShareCount: 4 }],
};

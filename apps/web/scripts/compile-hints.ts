import type { Plugin } from 'vite';

/**
 * Asks Chromium to compile each script whole as it arrives, off the main thread, and not a function at a time
 * while the first board waits. The comment must come before all code, so it goes on last.
 */
export const compileHints: Plugin = {
  name: 'compile-hints',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

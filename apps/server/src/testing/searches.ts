import { search } from '../searches/worker.ts';

/** On the caller's thread, as a worker takes seconds to compile the games' source. */
export const searches = { run: async (...asked) => search(asked), close() {} };

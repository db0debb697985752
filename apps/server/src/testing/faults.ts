import { explain } from '../faults.ts';

/** The sentence that the command would print for the failure of `work`. */
export const complaintOf = (work) =>
  work.then(
    () => 'It did not fail.',
    (error) => (error.fact ? explain(error.fact) : Promise.reject(error)),
  );

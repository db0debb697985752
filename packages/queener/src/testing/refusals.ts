import { explained } from '@parlour/play/words';
import { explain } from '../words/faults.ts';

/** For `toThrow`: the work, with a sentence put to any refusal. */
export const worded = (work: () => unknown) => () => explained(explain, work);

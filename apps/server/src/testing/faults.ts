import { explained } from '@parlour/play/words';
import { explain } from '../faults.ts';

/** `work`, failing with the sentence that the command would print. */
export const worded = (work) => () => explained(explain, work);

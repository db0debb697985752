import { createStore } from '@parlour/play';

/** True once every file of the site is stored in this browser. */
export const isReadyOffline = createStore(false);
